import { Badge, Button } from '@lectern/theme';
import { formatLabel } from '@lectern/theme/model';
import { useId } from 'react';
import type { Credential, Secret } from '../../sandbox/credentials.ts';
import { verbatim } from './Field.tsx';
import { useTryItLabels } from './useTryItLabels.ts';
import * as styles from './OperationPanel.css.ts';
import { useSwagger } from './system.ts';
import { SANDBOX_SECRET, type Connection } from './useConnection.ts';

function SecretField(props: {
  connection: Connection;
  credential: Credential;
  part: keyof Secret;
  label: string;
}) {
  const { connection, credential, part, label } = props;
  const labels = useTryItLabels();
  const id = useId();
  const { name, prefix } = credential;
  const example = `${name}${credential.in === 'header' ? ': ' : '='}${prefix}…`;
  const text = connection.secretOf(credential)[part] ?? '';
  const isBlocked = connection.server && credential.in === 'cookie';
  return (
    <div className={styles.row}>
      <label htmlFor={id}>{label}</label>
      <div>
        {/* Not a password field, which the browser would offer to store. */}
        <input
          id={id}
          type="text"
          {...verbatim}
          className={part === 'value' && text !== SANDBOX_SECRET.value ? styles.secret : undefined}
          aria-describedby={part === 'value' ? `${id}-hint` : undefined}
          placeholder={connection.server ? undefined : labels.tryItAnyValue}
          value={text}
          onChange={({ target }) => connection.setSecret(credential, part, target.value)}
        />
        {part === 'value' && (
          <small id={`${id}-hint`}>
            {isBlocked ? labels.tryItCookie : formatLabel(labels.tryItSecretHint, { example })}
          </small>
        )}
      </div>
    </div>
  );
}

/** Where the request goes, and the secrets that it carries. */
export function ConnectionFields({
  connection,
  requirements,
  onReset,
}: {
  connection: Connection;
  requirements: Credential[][];
  onReset: () => void;
}) {
  const labels = useTryItLabels();
  const { servers, sandbox } = useSwagger();
  const id = useId();
  const credentials = [...new Map(requirements.flat().map((each) => [each.id, each])).values()];
  const { server } = connection;
  const remembers = !server && sandbox === 'stateful';

  return (
    <div>
      <div className={styles.notice} data-live={server ? '' : undefined}>
        <Badge tone={server ? 'warning' : 'accent'}>{server ? labels.tryItLive : labels.tryItSandbox}</Badge>
        <span>
          {server
            ? formatLabel(labels.tryItLiveNotice, { url: server })
            : remembers
              ? labels.tryItMemoryNotice
              : labels.tryItSandboxNotice}
        </span>
        {remembers && (
          <Button variant="outlined" onClick={onReset}>
            {labels.tryItResetSandbox}
          </Button>
        )}
      </div>
      {servers.length > 0 && (
        <div className={styles.row}>
          <label htmlFor={id}>{labels.tryItServer}</label>
          <select id={id} value={server} onChange={({ target }) => connection.chooseServer(target.value)}>
            <option value="">{labels.tryItSandbox}</option>
            {servers.map(({ url, description }) => (
              <option key={url} value={url}>
                {description ?? url}
              </option>
            ))}
          </select>
        </div>
      )}
      {credentials.map((credential) => {
        const field = { connection, credential };
        const { kind, name, prefix } = credential;
        const isUsual = /^authorization$/i.test(name);
        return (
          <div key={credential.id}>
            {kind === 'certificate' && <p className={styles.note}>{labels.tryItCertificate}</p>}
            {kind === 'password' && <SecretField {...field} part="user" label={labels.tryItUser} />}
            {kind === 'password' && <SecretField {...field} part="value" label={labels.tryItPassword} />}
            {kind === 'token' && (
              <SecretField
                {...field}
                part="value"
                label={!isUsual ? name : credentials.length > 1 && prefix ? prefix.trim() : labels.tryItToken}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}
