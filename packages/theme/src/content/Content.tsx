import { useMemo, type ElementType, type ReactNode } from 'react';
import type { ContentComponentName, ContentNode } from '../model/index.ts';
import { Badge } from '../primitives/Badge.tsx';
import { Button } from '../primitives/Button.tsx';
import { Link } from '../primitives/Link.tsx';
import { Admonition } from './Admonition/Admonition.tsx';
import { Card } from './Card/Card.tsx';
import { Cards } from './Card/Cards.tsx';
import { CodeBlock } from './CodeBlock/CodeBlock.tsx';
import { Details } from './Details/Details.tsx';
import { Heading } from './Heading/Heading.tsx';
import { Hero } from './Hero/Hero.tsx';
import { Image } from './Image/Image.tsx';
import { renderContent, type ContentComponents, type ContentModule } from './renderContent.ts';
import { Steps } from './Steps/Steps.tsx';
import { Table } from './Table/Table.tsx';
import { TabItem } from './Tabs/TabItem.tsx';
import { Tabs } from './Tabs/Tabs.tsx';

/** The components that every page can use without importing them. */
const contentComponents = {
  Admonition,
  Badge,
  Button,
  Card,
  Cards,
  CodeBlock,
  Details,
  Heading,
  Hero,
  Image,
  Link,
  Steps,
  TabItem,
  Table,
  Tabs,
} satisfies Record<ContentComponentName, ElementType>;

export interface ContentProps {
  /** A page's body as data. */
  nodes: ContentNode[];
  /** The code that fills the slots in `nodes`, by module name. */
  modules?: Record<string, ContentModule>;
  /** More components, or replacements for the theme's. */
  components?: ContentComponents;
}

/** Renders a page's body, with no element of its own. Put it inside `Prose`. */
export function Content({ nodes, modules, components }: ContentProps): ReactNode {
  return useMemo(() => {
    const added = Object.values(modules ?? {}).map((module) => module.lecternComponents);
    const all: ContentComponents = Object.assign({}, contentComponents, ...added, components);
    return renderContent(nodes, { modules: modules ?? {}, components: all });
  }, [nodes, modules, components]);
}
