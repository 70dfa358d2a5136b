import unittest

from tools import greet


class Greet(unittest.TestCase):
    def test_it_greets_by_name(self) -> None:
        self.assertEqual(greet("Ada"), {"greeting": "Hello, Ada!"})
