import { readFile } from 'node:fs/promises';
import { type Plugin, transformSync } from 'esbuild';

/** A `css` template that is plain text, with no expression or escape in it. */
const STYLES = /\bcss`([^`$\\]*)`/g;

/** To a bundler, a template is a string, so an app's own build could not minify the elements' styles. */
export const minifyTemplates: Plugin = {
  name: 'minify-templates',
  setup(build) {
    build.onLoad({ filter: /[\\/]elements[\\/]src[\\/].*\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(STYLES, (_, css: string) => `css\`${minify(css)}\``),
      loader: 'ts',
    }));
  },
};

function minify(css: string): string {
  // Without `utf8`, a sign would become an escape, which the template would then misread.
  return transformSync(css, { loader: 'css', minify: true, charset: 'utf8' }).code.trim();
}
