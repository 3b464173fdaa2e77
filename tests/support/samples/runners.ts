// Each turns many samples into one program, so that a compiler starts once. `files` are written, then `commands` run.
import { findPython } from '../../../scripts/python.mjs';
import { findDotnet } from '../../../scripts/toolchains.mjs';

const each = (samples, write, separator = '\n') =>
  samples.map((_, index) => write(`s${index}`)).join(separator);
const filesOf = (samples, pathOf, edit = (code) => code) =>
  Object.fromEntries(samples.map((code, index) => [pathOf(`s${index}`), edit(code, `s${index}`)]));

const script =
  (program, extension, load, start = '') =>
  (samples) => ({
    files: {
      ...filesOf(samples, (name) => `${name}.${extension}`),
      [`all.${extension}`]: start + each(samples, (name) => load(`./${name}.${extension}`)),
    },
    commands: [[program(), `all.${extension}`]],
  });

const PROJECT = `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
  <OutputType>Exe</OutputType>
  <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
  <ImplicitUsings>enable</ImplicitUsings>
  <UseAppHost>false</UseAppHost>
  <EnableNETAnalyzers>false</EnableNETAnalyzers>
</PropertyGroup></Project>`;

export const RUNNERS = {
  curl: script(
    () => 'sh',
    'sh',
    (file) => `. ${file}`,
    'set -e\n',
  ),
  python: script(findPython, 'py', (file) => `runpy.run_path("${file}")`, 'import runpy\n'),
  javascript: script(
    () => process.execPath,
    'mjs',
    (file) => `await import('${file}');`,
  ),
  ruby: script(
    () => 'ruby',
    'rb',
    (file) => `load "${file}"`,
  ),
  php: script(
    () => 'php',
    'php',
    (file) => `require '${file}';`,
    '<?php\n',
  ),
  go: (samples) => ({
    files: {
      ...filesOf(
        samples,
        (name) => `${name}/main.go`,
        (code, name) => code.replace('package main', `package ${name}`).replace('func main', 'func Main'),
      ),
      'go.mod': 'module samples\ngo 1.18\n',
      'main.go': `package main\n${each(samples, (name) => `import "samples/${name}"`)}\nfunc main() {\n${each(samples, (name) => `${name}.Main()`)}\n}`,
    },
    commands: [['go', 'run', '.']],
  }),
  java: (samples) => ({
    files: {
      ...filesOf(
        samples,
        (name) => `${name}/Main.java`,
        (code, name) => `package ${name};\n${code}`,
      ),
      'All.java': `class All { public static void main(String[] args) throws Exception {\n${each(samples, (name) => `${name}.Main.main(args);`)}\n} }`,
    },
    commands: [
      ['javac', '-encoding', 'UTF-8', '-sourcepath', '.', 'All.java'],
      ['java', '-cp', '.', 'All'],
    ],
  }),
  csharp: (samples) => ({
    files: {
      ...filesOf(
        samples,
        (name) => `${name}.cs`,
        (code, name) =>
          `${code.replace(/^using var/m, `class ${name} { public static async Task Run() {\n$&`)}\n} }`,
      ),
      'All.cs': each(samples, (name) => `await ${name}.Run();`),
      'samples.csproj': PROJECT,
      // The samples need no package, so no registry is asked.
      'nuget.config': '<configuration><packageSources><clear /></packageSources></configuration>',
    },
    commands: [
      [findDotnet(), 'build', '--disable-build-servers', '--output', 'out'],
      [findDotnet(), 'out/samples.dll'],
    ],
  }),
};
