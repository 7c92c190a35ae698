# Fitting blocks on pages.
