"""A hook: bets the Pass Line, and one chip more for every ten that it is behind."""


class Chaser:
    def bet(self, table):
        if table.point is None and not table.bets:
            table.bet("pass", min(table.chips, 10 + max(0, 100 - table.chips) // 10))
