import Link from '@docusaurus/Link';
import clsx from 'clsx';
import styles from './styles.module.css';

export default function Plan({ name }) {
  return (
    <p className={styles.plan}>
      <span className={clsx('badge', name === 'Free' ? 'badge--success' : 'badge--primary')}>{name}</span>
      <Link to="/docs/">Compare the plans</Link>
    </p>
  );
}
