// Loads a page again whose scripts were lost or garbled. It can count on no other file, so it is
// ES5 with its own texts, and the server writes it into each page.
(function () {
  /** @type {Record<string, string[]>} */
  var TEXTS = {
    en: ['Domino Party didn’t load. It will keep trying. If this goes on, check the connection or use another browser.', 'Try again'],
    es: ['Domino Party no se cargó. Seguirá intentándolo. Si sigue así, revisa la conexión o usa otro navegador.', 'Reintentar'],
    pt: ['O Domino Party não carregou. Ele vai continuar tentando. Se não resolver, confira a conexão ou use outro navegador.', 'Tentar de novo']
  };
  var FIRST_PAUSE_MS = 500, PAUSE_MS = 3000, PATIENCE_MS = 20000;
  var reloaded = performance.navigation.type === 1;
  var garbled = false, partFailed = false, timer = 0;
  var notice = document.createElement('div');

  // A page that has started has drawn its main element, or taken over the one that it came with.
  function isStuck() {
    return partFailed || !document.querySelector('main:not([data-unstarted])');
  }

  function fail() {
    if (timer || !isStuck()) return;
    if (reloaded) setTimeout(explain, FIRST_PAUSE_MS);
    timer = setTimeout(retry, !reloaded ? FIRST_PAUSE_MS : garbled ? PATIENCE_MS : PAUSE_MS);
  }

  // A reload with the server away would end on the browser's own error page.
  function retry() {
    clearTimeout(timer);
    if (!isStuck()) {
      timer = 0;
      return;
    }
    var probe = new XMLHttpRequest();
    probe.open('HEAD', location.href);
    probe.timeout = PAUSE_MS;
    probe.onloadend = function () {
      if (probe.status && probe.status < 500) return reload();
      explain();
      timer = setTimeout(retry, PAUSE_MS);
    };
    probe.send();
  }

  // A garbled file would come from the cache for ever.
  function reload() {
    var files = garbled ? performance.getEntriesByType('resource') : [];
    window.Promise.all(files.map(function (file) {
      return /\.js$/.test(file.name) && fetch(file.name, { cache: 'reload' })
        .then(function (answer) { return answer.text(); }).catch(String);
    })).then(function () { if (isStuck()) location.reload(); });
  }

  function explain() {
    if (notice.parentNode || !document.body || !isStuck()) return;
    var language = navigator.language.slice(0, 2);
    notice.lang = language in TEXTS ? language : 'en';
    notice.setAttribute('role', 'alert');
    notice.style.cssText = 'position:fixed;top:0;right:0;bottom:0;left:0;z-index:999;padding:25vh 10% 0;'
      + 'background:#0c1424;color:#fff;font-size:calc(16px + 1.6vw);text-align:center';
    notice.appendChild(document.createElement('p')).textContent = TEXTS[notice.lang][0];
    var button = notice.appendChild(document.createElement('button'));
    button.textContent = TEXTS[notice.lang][1];
    button.className = 'button primary';
    button.style.marginTop = '1.2em';
    button.onclick = retry;
    document.body.appendChild(notice);
    button.focus();
    new MutationObserver(function () { if (!isStuck()) notice.remove(); })
      .observe(document.body, { childList: true, subtree: true });
  }

  /** @param {HTMLLinkElement} link */
  function linkAgain(link) {
    if (link.parentNode) link.parentNode.replaceChild(link.cloneNode(), link);
  }

  addEventListener('error', function (event) {
    var target = event.target;
    if (target instanceof HTMLLinkElement && target.rel === 'stylesheet') setTimeout(linkAgain, PAUSE_MS, target);
    if (target instanceof HTMLScriptElement) fail();
    if (/\/a\/.+\.js$/.test(event.filename) && isStuck()) {
      garbled = true;
      fail();
    }
  }, true);
  addEventListener('unhandledrejection', function () {
    garbled = garbled || isStuck();
    fail();
  });
  addEventListener('garbledscript', function () {
    garbled = partFailed = true;
    fail();
  });
  setTimeout(fail, PATIENCE_MS);
})();
