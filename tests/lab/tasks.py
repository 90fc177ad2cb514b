"""Work for the workers' tests. It lives apart, so that a worker imports little."""

import os
import time


def square(number, tell):
    time.sleep(0.2 if number == 0 else 0)  # so that later tasks finish first
    tell(number)
    return number * number, os.getpid()


def divide(number, tell):
    return 1 / number


def die(number, tell):
    os._exit(1)
