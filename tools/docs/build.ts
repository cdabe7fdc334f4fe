// Builds the manual and the API reference into site/, with the elements for its live samples.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Application, Converter, JSX, OptionDefaults, PageEvent } from 'typedoc';
import { makeManifest } from '../../packages/elements/build/manifest.js';
import { bundleScript } from '../../packages/elements/build/script.js';
import { groupByJob } from './api-groups.js';
import { checkComments } from './checks.js';
import { elementReference } from './element-reference.js';
import { addLiveSamples } from './live-samples.js';
import { labelTableCells, ManualTheme, withInlineIcons } from './theme.js';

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
app.renderer.defineTheme('manual', ManualTheme);

const reference = join(scratch, 'element-reference.md');
writeFileSync(reference, elementReference(makeManifest('')));
app.options.setValue(
  'projectDocuments',
  app.options
    .getValue('projectDocuments')
    .flatMap((page) => (page.endsWith('/elements.md') ? [page, reference] : page)),
);

app.renderer.hooks.on('sidebar.begin', (context) =>
  JSX.createElement(
    'a',
    { class: 'api-link', href: context.relativeURL('modules/gringo.html') },
    'API reference',
  ),
);
// A page is named by its heading, so the Markdown needs no front matter.
app.converter.on(Converter.EVENT_CREATE_DOCUMENT, (_, page) => {
  page.name = /^# (.+)/.exec(page.content[0]?.text ?? '')?.[1] ?? page.name;
});
app.renderer.on(PageEvent.END, (page) => {
  page.contents = withInlineIcons(labelTableCells(addLiveSamples(page.contents ?? '', page.url)));
});

const project = await app.convert();
if (project) {
  app.validate(project);
  checkComments(app, project);
  groupByJob(app, project);
  await app.generateDocs(project, out);
  writeFileSync(join(out, 'assets/gringo.js'), await bundleScript());
}
if (!project || app.logger.hasErrors() || app.logger.hasWarnings()) process.exitCode = 1;
