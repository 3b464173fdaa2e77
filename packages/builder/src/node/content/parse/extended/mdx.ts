import type { Construct, Extension, Point } from 'micromark-util-types';
import { HTML_TAGS, looksLikeComponent } from '../htmlTags.ts';
import { comment, commentLine } from './comments.ts';
import { charCode, constructFor, lineConstruct, onlyWhere } from './constructs.ts';
import { expressionParser, moduleParser, jsxParser } from './javascript.ts';
import { commonmark, mdxSyntax } from './libraries.ts';
import { invalidMdx, explain } from './mdxErrors.ts';
import type { ParseSession } from './ParseSession.ts';
import { orParagraph, recovering } from './recover.ts';

const AUTOLINK = /<((?:[a-z][a-z\d+.-]+:(?![a-z][\w-]*\/?>)|([\w.+-]+@))[^\s<>]+)>/iy;
const HEADING_ID = /\{#[^\s{}]+\}(?=[ \t#]*$)/my;
const PLAINLY_CODE = /\{\s*(?:\/\*|props\b|frontMatter\b)/y;
const PLAINLY_MODULE =
  /import\s+(?:['"{*]|[\w$]+\s*(?:,\s*[{*]|from\s*['"]))|export\s+(?:[{*]|(?:const|let|var|class|default|(?:async\s+)?function)\b)/y;
/** A script or style sheet as HTML has it. In JSX, its content is an expression in braces. */
const RAW_ELEMENT =
  /<(script|style)\b[^<>{]*(?<!\/)>(?!\s*(?:<\/|\{\s*(?:[`'\w]|"(?:[^"\\]|\\.)*"\s*\})))(?=[^]*?<\/\1>)/y;

function syntaxWith(acorn: ReturnType<typeof jsxParser>): Extension {
  return mdxSyntax().mdxjs({
    acorn,
    acornOptions: { ecmaVersion: 'latest', sourceType: 'module' },
    addResult: false,
  });
}

/** Whether a `<` that starts no valid tag is text, as in `<5 ms`. In a `.md` file, so is `Map<K, V>`. */
function isStrayBracket({ source, dialect }: ParseSession, offset: number): boolean {
  const [name] = /^(?:[A-Za-z][\w-]*|[/>])/.exec(source.slice(offset + 1, offset + 100)) ?? [];
  if (!name) return true;
  if (dialect !== 'mixed') return false;
  const isTag = name === '/' || HTML_TAGS.has(name) || looksLikeComponent(name);
  return !isTag || /\w/.test(source[offset - 1] ?? '');
}

/** MDX, and the Markdown that MDX itself refuses: comments, autolinks, `{#id}`, and brackets that are plainly text. */
export function mdxExtension(session: ParseSession): Extension {
  const { source } = session;
  const isMixed = session.dialect === 'mixed';
  const matches = (pattern: RegExp) => (offset: number) => session.match(pattern, offset) !== null;
  /** If the same text failed as a block in an earlier pass, that error is reported, because it says more. */
  const refuse = (error: unknown, { offset, line }: Point) => {
    throw explain(session.notBlocks.get(offset) ?? error, line);
  };

  const tags = syntaxWith(jsxParser());
  const anyTag = onlyWhere((offset) => !session.placeholders.has(offset), constructFor(tags.text, '<'));
  const textTag = recovering(anyTag, (error, start) => {
    if (error && !isStrayBracket(session, start.offset)) refuse(error, start);
  });

  const script = expressionParser();
  const expressions = syntaxWith(script);
  const anyExpression = constructFor(expressions.text, '{');
  // In `{{ a | b }}`, the inner brace is text like the outer.
  const isSecondBrace = (offset: number) =>
    isMixed && source[offset - 1] === '{' && source[offset - 2] !== '\\';
  const textExpression = recovering(
    anyExpression,
    (error, start) => {
      const isText = matches(HEADING_ID)(start.offset) || (isMixed && !matches(PLAINLY_CODE)(start.offset));
      if (!isText) refuse(error, start);
    },
    script.check,
  );

  // Showing what the author meant to hide would be worse than an error.
  const textComment = recovering(comment(session), (_error, { offset, line }) => {
    if (source.startsWith('<!--', offset) && source.includes('-->', offset))
      throw invalidMdx(
        line,
        'This comment ends outside its paragraph or list item',
        'Start it on a line of its own, with no indentation.',
      );
  });
  const autolink = lineConstruct((offset) => {
    const [, address, user] = session.match(AUTOLINK, offset) ?? [];
    if (!address) return undefined;
    return [
      [
        'autolink',
        [
          ['autolinkMarker', '<'],
          [user ? 'autolinkEmail' : 'autolinkProtocol', address],
          ['autolinkMarker', '>'],
        ],
      ],
    ];
  });

  const anyModule = recovering(constructFor(syntaxWith(moduleParser()).flow, 'i'), (error, start) => {
    if (error) refuse(error, start);
  });
  const module = isMixed ? onlyWhere(matches(PLAINLY_MODULE), anyModule) : anyModule;
  const rawElement: Construct[] = isMixed
    ? [onlyWhere(matches(RAW_ELEMENT), { ...commonmark().htmlFlow, name: undefined })]
    : [];
  const startsWith = (character: string, construct: Construct) =>
    onlyWhere((offset) => source[offset] === character, construct);

  return {
    disable: tags.disable,
    flow: {
      [charCode('<')]: [
        ...rawElement,
        orParagraph(
          session,
          commentLine(session, [
            startsWith(
              '<',
              recovering(anyTag, () => {}),
            ),
            startsWith(
              '{',
              recovering(anyExpression, () => {}, script.check),
            ),
          ]),
        ),
        orParagraph(session, constructFor(tags.flow, '<')),
      ],
      [charCode('{')]: orParagraph(session, constructFor(expressions.flow, '{'), script.check),
      [charCode('e')]: module,
      [charCode('i')]: module,
    },
    text: {
      [charCode('<')]: [textComment, autolink, textTag],
      [charCode('{')]: onlyWhere((offset) => !isSecondBrace(offset), textExpression),
    },
  };
}
