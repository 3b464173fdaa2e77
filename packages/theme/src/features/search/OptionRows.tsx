import type { UseComboboxPropGetters } from 'downshift';
import { memo, type MouseEvent } from 'react';
import { Link } from '../../primitives/Link.tsx';
import { Marked } from './Marked.tsx';
import type { Option, OptionGroup } from './optionGroups.ts';
import * as styles from './results.css.ts';

interface OptionRowsProps {
  groups: OptionGroup[];
  getItemProps: UseComboboxPropGetters<Option>['getItemProps'];
  onClick: (option: Option, event: MouseEvent) => void;
}

/** The rows of the dialog's list. They render again when results arrive, and not on each key press. */
export const OptionRows = memo(function OptionRows({ groups, getItemProps, onClick }: OptionRowsProps) {
  const row = (option: Option) => (
    <Link
      key={option.index}
      {...getItemProps({ item: option, index: option.index, onClick: (event) => onClick(option, event) })}
      className={styles.option}
      href={option.search.href}
      tabIndex={-1}
      data-kind={option.kind}
    >
      <span className={styles.name} dir="auto">
        <Marked text={option.name} />
        {option.heading && (
          <>
            {' '}
            <span>
              › <Marked text={option.heading} />
            </span>
          </>
        )}
      </span>{' '}
      {option.place && (
        <>
          <span className={styles.place} dir="auto">
            {option.place}
          </span>{' '}
        </>
      )}
      <span className={styles.detail} dir="auto">
        <Marked text={option.detail} />
      </span>
    </Link>
  );

  return groups.map(({ label, options }, at) =>
    label !== undefined ? (
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- no element is a group of a listbox
      <div key={at} role="group" aria-label={label}>
        {options.map(row)}
      </div>
    ) : (
      options.map(row)
    ),
  );
});
