"""Shops: what they stock, what they charge, and the art of haggling."""
