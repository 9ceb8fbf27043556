"""The music: `pieces` are written out, `composing` develops them and `performing` plays them."""
