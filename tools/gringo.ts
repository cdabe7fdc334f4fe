// Runs the `gringo` command from its source. npm starts every script in the repository's root, so this goes back
// to the folder where the command was typed, which is what the paths in its arguments are relative to.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../packages/cli/src/main.js');

export {};
