import { oneOf, z } from '../../../toolkit.ts';

const text = z
  .string()
  .trim()
  .nullish()
  .transform((value) => value || undefined);

const fields = z.looseObject({
  key: text,
  name: text,
  title: text,
  description: text,
  url: text,
  email: text,
  image_url: text,
  imageURL: text,
  page: oneOf<boolean | { permalink: string }>((value) =>
    typeof value === 'object' ? z.strictObject({ permalink: z.string() }) : z.boolean(),
  ).nullish(),
  socials: z
    .record(z.string(), z.union([z.string(), z.number()], 'must be a handle or a URL.').nullable())
    .nullish(),
});

export type AuthorFields = Partial<z.output<typeof fields>>;

export const authorsFileSchema = z.record(z.string(), fields);

const entry = oneOf<AuthorFields>((value) =>
  typeof value === 'object' ? fields : z.coerce.string().transform((key) => ({ key: key.trim() })),
);

/** `authors: ana, ben` means two authors. */
const entries = oneOf<AuthorFields[]>((value) =>
  z.preprocess(
    () =>
      (typeof value === 'string' ? value.split(',') : [value].flat()).filter((item) =>
        String(item ?? '').trim(),
      ),
    z.array(entry),
  ),
);

/** `author` and the keys beside it are the older way to name one author. */
export const frontMatterAuthors = z
  .object({
    authors: entries.optional(),
    author: oneOf<AuthorFields | undefined>((value) =>
      typeof value === 'object' && value ? fields : text.transform((name) => (name ? { name } : undefined)),
    ).optional(),
    author_title: text,
    authorTitle: text,
    author_url: text,
    authorURL: text,
    author_image_url: text,
    authorImageURL: text,
  })
  .transform(({ authors = [], author, ...others }): AuthorFields[] =>
    author
      ? [
          ...authors,
          {
            title: others.author_title ?? others.authorTitle,
            url: others.author_url ?? others.authorURL,
            image_url: others.author_image_url ?? others.authorImageURL,
            ...author,
          },
        ]
      : authors,
  );
