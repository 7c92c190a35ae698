// The oldest browsers must be able to run this. Until it finds all that the page needs, the page says what to do.
(function () {
  var page = document.documentElement;
  var hasScripts = window.WebAssembly && window.Worker && [].toSorted && document.adoptedStyleSheets;
  if (hasScripts && window.DecompressionStream && CSS.supports("selector(:has(a))"))
    page.setAttribute("data-browser", "able");
  // The main script may be cut short, or beyond this browser after all.
  addEventListener("load", function () {
    if (!document.getElementById("app").firstChild) page.removeAttribute("data-browser");
  });
})();
