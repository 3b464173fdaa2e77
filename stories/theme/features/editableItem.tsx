import { useBrandedSite } from '@lectern/storybook';
import {
  Badge,
  createMemoryStorage,
  LecternProvider,
  Navbar,
  type CustomNavbarItemProps,
} from '@lectern/theme';
import type { NavbarItem } from '@lectern/theme/model';
import type { ArgTypes, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { argTypesOf } from '../../catalog/controls/argTypes.ts';
import { demoSearch } from '../../fixtures/search.ts';
import { versionedSite } from '../../fixtures/versions.ts';

export const navbarItemTypes = {
  'custom-status': ({ item }: CustomNavbarItemProps) => <Badge tone="success">{String(item.text)}</Badge>,
  'custom-broken': () => {
    throw new Error('The status service gave no answer.');
  },
};

const location = { pathname: '/' };
const loadSearch = async () => demoSearch;

function NavbarWith({ item }: { item: NavbarItem }) {
  const [storage] = useState(createMemoryStorage);
  const site = useBrandedSite(versionedSite(item));
  return (
    <LecternProvider {...{ site, location, storage, navbarItemTypes, loadSearch }}>
      <Navbar />
    </LecternProvider>
  );
}

const ownRows = { samples: { 'One link': [{ label: 'Archive', to: '/archive/' }] } };

/** Offers only the names that the sample site has. */
const choices: ArgTypes = {
  docId: { control: 'inline-radio', options: ['installation'] },
  sidebarId: { control: 'inline-radio', options: ['main'] },
  versions: { control: 'inline-check', options: ['current', '3', '2', '1'] },
  dropdownItemsBefore: ownRows,
  dropdownItemsAfter: ownRows,
  text: {
    description: 'Your component receives every key of the item.',
    table: { type: { summary: 'text' } },
  },
};

/** A story whose controls are these keys of one navbar item. `type` names the item's type in the theme's source. */
export function editableItem(type: string, keys: string[]): StoryObj {
  const include = [...keys, 'position'];
  const described = argTypesOf(type);
  return {
    argTypes: Object.fromEntries(include.map((key) => [key, { ...described[key], ...choices[key] }])),
    parameters: { controls: { include } },
    render: (item) => <NavbarWith item={item as NavbarItem} />,
    async play({ canvasElement }) {
      await expect(
        canvasElement.querySelector('.lectern-navbar-item, .lectern-search-buttons'),
      ).toBeVisible();
    },
  };
}
