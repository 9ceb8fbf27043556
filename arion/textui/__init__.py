"""The whole game as plain lines on standard input and output, fit for a screen reader."""
