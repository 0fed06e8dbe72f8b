// Says so when the browser cannot run the page's modules. It is itself written in the oldest syntax.

(function () {
  var isTooOld = !("noModule" in document.createElement("script")) || !window.Intl || !window.Intl.PluralRules;

  // A module that cannot be read is reported before the page has loaded.
  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) isTooOld = true;
  });

  addEventListener("load", function () {
    if (isTooOld) document.body.className = "too-old";
  });
})();
