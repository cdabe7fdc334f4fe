// Builds the manual and the API reference into site/, with the elements for its live samples.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Application, Converter, JSX, OptionDefaults, PageEvent } from 'typedoc';
import { makeManifest } from '../../packages/elements/build/manifest.js';
import { bundleScript } from '../../packages/elements/build/script.js';
import { groupByJob } from './api-groups.js';
import { API_INDEX, apiIndex } from './api-index.js';
import { checkComments, checkTypes, deadLinksIn } from './checks.js';
import { readContents, titleOf } from './contents.js';
import { elementSearchScript, linkClasses, linkTags } from './element-links.js';
import { elementReference, elementsIn } from './element-reference.js';
import { addLiveSamples } from './live-samples.js';
import { labelTableCells, manualTheme, withInlineIcons } from './theme.js';

const out = process.argv[2] ?? 'site';
// TypeDoc looks for pages from the folder that holds them all, and fails if that is the root of the disk.
const scratch = mkdtempSync(resolve('node_modules/.gringo-docs-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** These are for the custom elements manifest, and reach the site through the element reference. */
const MANIFEST_TAGS = ['@tag', '@attr', '@fires', '@slot', '@csspart', '@cssprop'] as const;

const app = await Application.bootstrapWithPlugins({
  theme: 'manual',
  blockTags: [...OptionDefaults.blockTags, ...MANIFEST_TAGS],
  excludeTags: [...OptionDefaults.excludeTags, ...MANIFEST_TAGS],
});

const contents = readContents();
const menu = contents.map(({ title, pages }) => ({
  text: title,
  titles: pages.map((path) => titleOf(readFileSync(path, 'utf8')) ?? path),
}));
app.renderer.defineTheme('manual', manualTheme(menu, API_INDEX));

const elements = elementsIn(makeManifest(''));
const generated = [apiIndex(app.options.getValue('entryPoints')), ...elements.map(elementReference)].map(
  (text, index) => {
    const path = join(scratch, `${index}.md`);
    writeFileSync(path, text);
    return path;
  },
);
app.options.setValue('projectDocuments', [...contents.flatMap(({ pages }) => pages), ...generated]);

app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, page) => {
  page.name = titleOf(page.content[0]?.text ?? '') ?? page.name;
});
app.renderer.hooks.on('head.end', (context) =>
  JSX.createElement('script', { defer: true, src: context.relativeURL('assets/element-search.js') }),
);
app.renderer.on(PageEvent.END, (page) => {
  const root = '../'.repeat(page.url.split('/').length - 1);
  page.contents = withInlineIcons(labelTableCells(addLiveSamples(linkTags(page.contents ?? '', root), root)));
});

const project = await app.convert();
if (project) {
  app.validate(project);
  checkComments(app, project);
  checkTypes(app, project);
  groupByJob(app, project);
  linkClasses(project, elements);
  await app.generateDocs(project, out);
  writeFileSync(join(out, 'assets/gringo.js'), await bundleScript());
  writeFileSync(join(out, 'assets/element-search.js'), elementSearchScript(elements));
  for (const message of deadLinksIn(out)) app.logger.warn(message);
}
if (!project || app.logger.hasErrors() || app.logger.hasWarnings()) process.exitCode = 1;
