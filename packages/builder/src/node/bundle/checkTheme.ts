import { LecternProvider, type SiteTheme } from '@lectern/theme';
import {
  navbarItemName,
  overrideNames,
  resolveNavbarItem,
  type CustomNavbarItem,
} from '@lectern/theme/model';
import { createElement, type ComponentType } from 'react';
import { renderToString } from 'react-dom/server';
import { z } from 'zod';
import { Screen } from '../../client/Screen.tsx';
import { validate } from '../config/validate.ts';
import { readText } from '../files/readText.ts';
import { InputError, messageOf, type Problem } from '../model/problem.ts';
import type { Site } from '../model/site.ts';
import { nestedNavbarItems } from '../routes/nestedNavbarItems.ts';
import { explainFailure } from './explainFailure.ts';

// What `memo` returns is an object.
const component = z.custom<ComponentType>(
  (value) =>
    typeof value === 'function' || (typeof value === 'object' && value !== null && '$$typeof' in value),
  'must be a component.',
);

const callback = z.custom((value) => typeof value === 'function', 'must be a function.');

const themeSchema = z.strictObject({
  overrides: z
    .strictObject(Object.fromEntries(overrideNames.map((name) => [name, component.optional()])))
    .optional(),
  navbarItemTypes: z
    .record(z.string(), component)
    .refine(
      (types) => Object.keys(types).every((type) => type.startsWith('custom-')),
      'has a key that does not start with "custom-".',
    )
    .optional(),
  onPageView: callback.optional(),
  onFeedback: callback.optional(),
} satisfies Record<keyof SiteTheme, z.ZodType>);

/** Finds once, and names, what would otherwise fail on every page: a faulty theme module or navbar item. */
export function checkTheme({ config, locale, data }: Site, theme: SiteTheme): void {
  const file = config.theme;
  if (file) validate(themeSchema, { file, source: readText(file), value: theme }, 'The default export');
  const provided = { ...theme, site: data, labels: locale.labels, location: { pathname: data.base } };
  const scope = { site: data, pathname: data.base, customTypes: Object.keys(theme.navbarItemTypes ?? {}) };

  function render(item: CustomNavbarItem) {
    const Item = theme.navbarItemTypes?.[item.type];
    try {
      renderToString(
        createElement(LecternProvider, provided, Item && createElement(Item, { item, place: 'bar' })),
      );
    } catch (error) {
      throw new Error(`The navbar item "${navbarItemName(item)}" failed to render: ${explainFailure(error)}`);
    }
  }

  // A menu fails with the message of the faulty item inside it, which comes later and knows the line better.
  const problems = new Map<string, Problem>();
  for (const item of nestedNavbarItems(data.navbar?.items ?? [])) {
    try {
      const entry = resolveNavbarItem(item, scope);
      if (entry.kind === 'custom') render(entry.item);
    } catch (error) {
      const message = messageOf(error);
      problems.set(message, { ...config.placeOf('navbar', navbarItemName(item)), message });
    }
  }
  if (problems.size > 0) throw new InputError([...problems.values()]);

  if (!file) return;
  try {
    renderToString(
      createElement(Screen, {
        ...provided,
        page: { kind: 'doc', title: data.title, content: [], toc: [], breadcrumbs: [] },
      }),
    );
  } catch (error) {
    throw new InputError({
      file,
      line: 1,
      message: `An override failed to render: ${explainFailure(error)}`,
    });
  }
}
