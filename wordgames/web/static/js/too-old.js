// Says so if this browser is too old for the pages. It is ES5, so that such a browser can read it.
(function () {
  var OLDEST = { Chrome: 100, Firefox: 115 };
  var named = /(Chrome|Firefox)\/(\d+)/.exec(navigator.userAgent);
  // Every browser on an iPad is Safari inside, whatever its name, and Safari 15 brought this.
  var capable = window.CSS && CSS.supports && CSS.supports("aspect-ratio", "1");
  var behind = named && Number(named[2]) < (named[1] === "Chrome" ? OLDEST.Chrome : OLDEST.Firefox);
  var notice = document.getElementById("too-old");
  if (notice && (behind || !capable)) notice.removeAttribute("hidden");
})();
