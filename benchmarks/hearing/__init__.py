"""How well the ear hears, and the scripts that fit it."""
