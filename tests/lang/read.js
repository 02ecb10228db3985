// Prints the texts of each language named, and the plural forms that its whole numbers need.

import { argv, stdout } from 'node:process';

const languages = {};
for (const code of argv.slice(2)) {
  const { default: texts } = await import(`../../shared/lang/${code}.js`);
  const rules = new Intl.PluralRules(code);
  const forms = new Set(Array.from({ length: 1000 }, (_, count) => rules.select(count)));
  languages[code] = { texts, forms: [...forms] };
}
stdout.write(JSON.stringify(languages));
