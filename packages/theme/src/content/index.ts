export {
  renderContent,
  type ContentComponents,
  type ContentModule,
  type ContentResources,
} from './renderContent.ts';
export { Admonition, type AdmonitionProps } from './Admonition/Admonition.tsx';
export { Card, type CardProps } from './Card/Card.tsx';
export { Cards, type CardsProps } from './Card/Cards.tsx';
export { CodeBlock, type CodeBlockProps } from './CodeBlock/CodeBlock.tsx';
export { Details, type DetailsProps } from './Details/Details.tsx';
export { Heading, type HeadingProps } from './Heading/Heading.tsx';
export { Hero, type HeroProps } from './Hero/Hero.tsx';
export { Image, type ImageProps } from './Image/Image.tsx';
export { Prose, type ProseProps } from './Prose/Prose.tsx';
export { Steps, type StepsProps } from './Steps/Steps.tsx';
export { Table, type TableProps } from './Table/Table.tsx';
export { TabItem, type TabItemProps } from './Tabs/TabItem.tsx';
export { Tabs, type TabsProps } from './Tabs/Tabs.tsx';
export { Content, contentComponents, type ContentProps } from './Content.tsx';
