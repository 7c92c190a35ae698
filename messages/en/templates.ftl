# Templates and page markup.
