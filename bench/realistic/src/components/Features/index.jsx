import useBaseUrl from '@docusaurus/useBaseUrl';
import Heading from '@theme/Heading';
import styles from './styles.module.css';

const FEATURES = {
  Branches: 'Each branch gets an environment of its own.',
  Backups: 'Databases are saved every night, and restored in one step.',
  Regions: 'Applications run close to the people who use them.',
};

export default function Features() {
  const logo = useBaseUrl('/img/logo.svg');
  return (
    <section className="row">
      {Object.entries(FEATURES).map(([title, text]) => (
        <div key={title} className="col col--4 text--center">
          <img className={styles.picture} src={logo} alt="" />
          <Heading as="h2">{title}</Heading>
          <p>{text}</p>
        </div>
      ))}
    </section>
  );
}
