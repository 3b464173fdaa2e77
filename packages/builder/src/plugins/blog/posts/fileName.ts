const DATED = /^(?<folder>.*)(?<date>\d{4}[-/]\d{1,2}[-/]\d{1,2})[-/]?(?<name>.*)$/;

/** What a post's path in its folder says. `news/2024-05-01-hello.md` is served at `2024/05/01/news/hello`. */
export function parseFileName(path: string): { date?: string; name: string; slug: string } {
  const bare = path.replace(/(\/index)?\.\w+$/, '');
  const { folder = '', date, name = bare } = DATED.exec(bare)?.groups ?? {};
  if (date === undefined) return { name, slug: bare };
  return {
    date: date.replaceAll('/', '-'),
    name: name || date,
    slug: `${date.replaceAll('-', '/')}/${folder}${name}`,
  };
}
