# Fonts, pictures, PDF and SVG.
