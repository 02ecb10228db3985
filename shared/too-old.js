// A classic ES5 script, so that it runs where the pages' modules can't. That includes lang/.
(function () {
  /** @type {Record<string, string>} */
  var MESSAGES = {
    en: 'This browser is too old for Domino Party. Please update it, or use another device.',
    es: 'Este navegador es demasiado antiguo para Domino Party. Actualízalo o usa otro dispositivo.',
    pt: 'Este navegador é antigo demais para o Domino Party. Atualize-o ou use outro aparelho.'
  };
  var chromium = /Chrom(?:e|ium)\/(\d+)/.exec(navigator.userAgent);
  var capable = 'noModule' in document.createElement('script')
    && window.AbortController && window.ResizeObserver && window.Intl && window.Intl.PluralRules;
  if (capable && !(chromium && Number(chromium[1]) < 68)) return;

  var language = (navigator.language || '').slice(0, 2);
  if (!(language in MESSAGES)) language = 'en';
  var message = document.createElement('p');
  message.lang = language;
  message.setAttribute('role', 'alert');
  message.style.cssText = 'position:fixed;top:0;right:0;bottom:0;left:0;z-index:9999;margin:0;'
    + 'padding:15% 10%;background:#101820;color:#fff;font:32px/1.4 sans-serif;text-align:center';
  message.appendChild(document.createTextNode(MESSAGES[language]));
  document.body.appendChild(message);
})();
