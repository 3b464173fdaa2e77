import type { ComponentType } from 'react';
import type { OverrideName } from '../model/index.ts';
import { useEnvironment } from './context.ts';
import type { PartProps, ThemeOverrides } from './overrides.ts';

export function renderPart<Props extends object>(
  Default: ComponentType<Props>,
  Override: ComponentType<Props & { Default: ComponentType<Props> }> | undefined,
  props: Props,
) {
  return Override ? <Override {...props} Default={Default} /> : <Default {...props} />;
}

/**
 * A part as the theme itself uses it: the site's override if there is one. The exported components do not
 * look for their own override, so an override may render them. The blog's layouts use `blogLayout` instead.
 */
export function overridable<Name extends OverrideName>(name: Name, Default: ComponentType<PartProps[Name]>) {
  return function Overridable(props: PartProps[Name]) {
    const overrides: ThemeOverrides = useEnvironment().overrides ?? {};
    return renderPart<PartProps[Name]>(Default, overrides[name], props);
  };
}
