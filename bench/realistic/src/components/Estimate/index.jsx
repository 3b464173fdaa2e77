import { useState } from 'react';
import styles from './styles.module.css';

export default function Estimate({ price }) {
  const [count, setCount] = useState(1);
  return (
    <label className={styles.estimate}>
      Instances
      <input
        type="range"
        min="1"
        max="20"
        value={count}
        onChange={(event) => setCount(event.target.valueAsNumber)}
      />
      <output>${count * price} a month</output>
    </label>
  );
}
