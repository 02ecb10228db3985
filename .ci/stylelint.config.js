export default {
  extends: 'stylelint-config-recommended',
  plugins: ['stylelint-no-unsupported-browser-features'],
  rules: {
    'no-descending-specificity': null,
    'property-no-deprecated': null,
    'plugin/no-unsupported-browser-features': [true, {
      browsers: ['chrome 68'],
      ignorePartialSupport: true,
      // Where these are unknown they are ignored, and the page is none the worse.
      ignore: ['css-focus-visible', 'prefers-reduced-motion', 'css-env-function', 'css-scrollbar', 'css-text-wrap-balance'],
    }],
    // Also newer than Chromium 68, but the plugin misses them.
    'property-disallowed-list': [
      '/^inset/', '/^(margin|padding|border)-(inline|block)/', 'aspect-ratio', 'translate', 'rotate', 'scale',
    ],
    'function-disallowed-list': ['clamp', 'min', 'max', 'color-mix', 'oklch'],
    'selector-pseudo-class-disallowed-list': ['is', 'where', 'has'],
    // An old browser drops the whole rule, so it may only take a focus ring away.
    'selector-disallowed-list': [/(?<!:not\():focus-visible/],
    'unit-disallowed-list': ['/^[dsl]v(h|w|min|max)$/', '/^cq/'],
    'media-feature-range-notation': 'prefix',
  },
};
