"""Tools for developers: art, benchmarks and screenshots."""
