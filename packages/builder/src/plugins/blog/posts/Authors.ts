import { basename } from 'node:path';
import type { PageLink, ParsedFile, Place } from '@lectern/theme/model';
import { validate, type PageSource, type SiteHost } from '../../../toolkit.ts';
import type { BlogSettings } from '../options.ts';
import { authorsFileSchema, frontMatterAuthors, type AuthorFields } from './authorSchema.ts';
import { routeNamer } from './routeNamer.ts';
import { socialLink } from './socials.ts';

/** A link or an image, with the place that it is written at. */
interface UrlWithPlace {
  value: string;
  place: Place;
}

export interface Author {
  /** The same for every mention of one person. */
  id: string;
  name: string;
  title?: string;
  description?: string;
  url?: UrlWithPlace;
  image?: UrlWithPlace;
  socials: PageLink[];
  /** The route of the author's page, if there is one. */
  route?: string;
}

/** The authors of one blog: those in its file, and those that only posts name. */
export class Authors {
  /** The route of the list of authors. */
  readonly route: string;
  /** By id: each author of the file, and each other one who has a page. */
  readonly all = new Map<string, Author>();
  private readonly file?: ParsedFile;
  private readonly keys: string[];
  private readonly site: SiteHost;
  private readonly emailLabel: string;
  private readonly everyoneHasPage: boolean;
  private readonly routeOf: ReturnType<typeof routeNamer>;

  constructor(
    file: ParsedFile | undefined,
    { route, routes, authorPages }: BlogSettings,
    site: SiteHost,
    emailLabel: string,
  ) {
    this.route = route + routes.authors.slice(1);
    this.routeOf = routeNamer(this.route, 'author');
    this.file = file;
    this.site = site;
    this.emailLabel = emailLabel;
    this.everyoneHasPage = authorPages === 'all';
    const given = file?.value
      ? validate(authorsFileSchema, { ...file, source: file.text }, 'The authors file')
      : {};
    this.keys = Object.keys(given);
    for (const [key, fields] of Object.entries(given))
      this.all.set(
        key,
        this.create(key, fields, (...path) => file?.placeOf(key, ...path) ?? site.placeInConfig()),
      );
  }

  of(source: PageSource): Author[] {
    const result = frontMatterAuthors.safeParse(source.frontMatter);
    const place = source.placeOf('authors' in source.frontMatter ? 'authors' : 'author');
    if (result.success) return result.data.flatMap((fields) => this.find(fields, place) ?? []);
    const message =
      'An author must be a key from the authors file, a name, or an object with "name" and other text fields.';
    this.site.report({ ...place, message });
    return [];
  }

  /** What a post states of an author wins over the file, for that post. */
  private find({ key, ...fields }: AuthorFields, place: Place): Author | undefined {
    const placeOf = () => place;
    if (key !== undefined && this.file && !this.keys.includes(key)) {
      const advice = this.site.suggest(key, this.keys, `Add the author there, or write "{ name: ${key} }".`);
      this.site.report({
        ...place,
        message: `${basename(this.file.file)} has no author "${key}". ${advice}`,
      });
      return undefined;
    }
    const name = fields.name ?? key;
    if (name === undefined) return this.withFields({ id: '', name: '', socials: [] }, fields, placeOf);
    const known = this.all.get(key ?? name) ?? [...this.all.values()].find((other) => other.name === name);
    if (known) return this.withFields(known, fields, placeOf);
    const author = this.create(name, fields, placeOf);
    if (author.route) this.all.set(name, author);
    return author;
  }

  private create(id: string, fields: AuthorFields, placeOf: (...path: string[]) => Place): Author {
    const page = fields.page ?? this.everyoneHasPage;
    const route = page ? this.routeOf(id, page === true ? undefined : page.permalink) : undefined;
    return this.withFields({ id, name: id, socials: [], route }, fields, placeOf);
  }

  private withFields(author: Author, fields: AuthorFields, placeOf: (...path: string[]) => Place): Author {
    const written = (key: 'url' | 'image_url' | 'imageURL') => {
      const value = fields[key];
      return value === undefined ? undefined : { value, place: placeOf(key) };
    };
    const profiles = Object.entries({ ...fields.socials, ...(fields.email && { email: fields.email }) });
    const socials = profiles.flatMap(([service, handle]) => {
      const link = handle === null ? [] : socialLink(service, String(handle), this.emailLabel);
      if (link) return link;
      const message = `The profile on "${service}" is left out, because that service is not known. Give its full URL.`;
      this.site.report({ ...placeOf('socials', service), kind: 'warning', message });
      return [];
    });
    return {
      ...author,
      name: fields.name ?? author.name,
      title: fields.title ?? author.title,
      description: fields.description ?? author.description,
      url: written('url') ?? author.url,
      image: written('image_url') ?? written('imageURL') ?? author.image,
      socials: socials.length > 0 ? socials : author.socials,
    };
  }
}
