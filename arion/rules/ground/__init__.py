"""The ground fights too, for both sides: surfaces, clouds, water and whatever one is shoved at."""
