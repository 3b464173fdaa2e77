import { syntaxClasses } from '@lectern/theme/model';

const token = (kind: keyof typeof syntaxClasses) => (text: string) =>
  `<span class="${syntaxClasses[kind]}">${text}</span>`;
const keyword = token('keyword');
const string = token('string');
const number = token('number');
const name = token('function');
const comment = token('comment');
const output = token('output');
const prompt = token('prompt')('$ ');

export const serverLines = [
  `${keyword('import')} { createServer } ${keyword('from')} ${string("'node:http'")};`,
  '',
  comment('// The platform chooses the port.'),
  `${keyword('const')} port = process.env.PORT ?? ${number('3000')};`,
  '',
  `${name('createServer')}((request, response) =&gt; {`,
  `  response.${name('end')}(${string("'Hello from Stratus'")});`,
  `}).${name('listen')}(port);`,
];

export const deployLines = [
  `${prompt}${name('git')} push stratus main`,
  output('Building storefront… done in 14 s'),
  output('Released v42 to storefront.stratus.example'),
  '',
  `${prompt}stratus logs --app storefront \\`,
  `    --since ${number('10')}m`,
  output('web.1 listening on 3000'),
];

export const diffLines = [
  ' processes:',
  token('deleted')('-  web: node server.js'),
  token('inserted')('+  web: node --enable-source-maps server.js'),
];

export const longCommand =
  'curl --request POST https://api.stratus.example/v1/apps/storefront/deployments --header "Content-Type: application/json" --data @deployment.json';

/** A small diagram in the given colours, as an image's source. */
function diagram(ground: string, box: string, line: string): string {
  const boxes = [40, 260, 480].map((x) => `<rect x="${x}" y="56" width="120" height="68" rx="10"/>`).join('');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 180"><rect width="640" height="180" rx="10" fill="${ground}"/><g fill="${box}" stroke="${line}" stroke-width="2">${boxes}<path d="M160 90h100m120 0h100"/></g></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export const lightDiagram = diagram('#f7f8fa', '#edf2ff', '#2450d6');
export const darkDiagram = diagram('#151820', '#17223f', '#8fb0ff');
