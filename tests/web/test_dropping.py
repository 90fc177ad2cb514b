from playwright.sync_api import expect

from tests.history.sites import GG, POKER_NOW

DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "<b>gg.txt"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_files_that_are_dropped_or_chosen_go_in(server, visit):
    page = visit(server.link, width=360)
    page.get_by_role("button", name="Statistics").click()
    expect(page.get_by_role("button", name="Choose files")).to_be_visible()
    files = {"log.csv": POKER_NOW.encode(), "empty.txt": b""}
    page.locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )
    report = page.locator("dialog")
    expect(report).to_contain_text("log.csv: Imported: 2.", timeout=60_000)
    expect(report).to_contain_text("empty.txt: The file holds no hands")
    expect(report.get_by_role("status")).to_have_count(0)
    report.get_by_role("button", name="Close").click()
    expect(page.locator("main")).to_contain_text("in home game chips: +11 in 2 hands")
    page.evaluate(DROP, GG * 250)  # in two parts
    expect(report).to_contain_text("<b>gg.txt: Imported: 1. Already here: 249.", timeout=60_000)
