/**
 * Everything that the pages say about the operator of the platform. A page writes `{{hosts.api}}`
 * for `variables.hosts.api`, in prose, front matter, links or code.
 *
 * Every value is plain text, and is either an example or a pointer to where a reader finds the
 * fact. Replace them before publishing. A value that ends in a full stop is used as a whole
 * sentence, so any other sentence can take its place.
 */

/** Changing this renames the site: its title, command, hosts and addresses all follow. */
const product = 'Stratus';

// Letters and digits only, so that it is valid in a host, a command and a field name alike.
const productSlug = product.toLowerCase().replaceAll(/[^a-z\d]/g, '');
const cli = productSlug;
const domain = `${productSlug}.example`;

const hosts = {
  www: `www.${domain}`,
  api: `api.${domain}`,
  /** The Control Panel. */
  control: `control.${domain}`,
  git: `git.${domain}`,
  docs: `docs.${domain}`,
  /** The PyPI mirror that builds wheels for Aldryn applications. */
  wheelsProxy: `wheels.${domain}`,
  /** The pattern of the domain that every environment is given. */
  environmentPattern: `APPLICATION-ENVIRONMENT.apps.${domain}`,
  /** That pattern, filled in for the test environment of `my-site`. */
  environmentExample: `my-site-test.apps.${domain}`,
};

const askSupport = (about: string) => `Ask ${product} support ${about}.`;
const seeContract = (about: string) => `See your agreement with ${product} for ${about}.`;

interface Variables {
  [name: string]: string | Variables;
}

export const variables = {
  product,
  /** The name as it appears in API fields, such as `is_managed_by_{{productSlug}}`. */
  productSlug,
  /** The command that readers type. It also names the CLI's configuration folders. */
  cli,
  /** Starts the names of the CLI's environment variables, such as `{{cliEnvPrefix}}_ZONE`. */
  cliEnvPrefix: cli.toUpperCase(),
  /** What follows `pip install`. The example is a URL because a made-up name could be a stranger's package. */
  cliPackage: `https://downloads.${domain}/${cli}-cli.tar.gz`,

  /** The URL at which this folder is edited. While it is empty, pages have no edit link. */
  editUrl: '',

  hosts,

  urls: {
    login: `https://${hosts.control}/login/`,
    trial: `https://${hosts.control}/signup/`,
    accessTokens: `https://${hosts.control}/account/access-tokens/`,
    status: `https://status.${domain}/`,
    pricing: `https://${hosts.www}/pricing/`,
    terms: `https://${hosts.www}/terms/`,
  },

  /** The base URL of each API, with no trailing slash. */
  api: {
    apps: `https://${hosts.api}/apps/v3`,
    iam: `https://${hosts.api}/iam/v3`,
    billing: `https://${hosts.api}/billing/v3`,
    legacy: `https://${hosts.api}/legacy/v3`,
  },

  support: {
    email: `support@${domain}`,
    channels: `Write to support@${domain}.`,
    scope: seeContract('what support covers'),
    responseTimes: seeContract('the response times of your support level'),
    /** Who can help to build an application, which platform support does not do. */
    partners: askSupport('whether it can recommend a development partner'),
    professionalServices: askSupport('whether it offers paid development or consultancy'),
  },

  billing: {
    plans: 'The billing API lists the plans that are open to your organisation.',
    prices: 'The billing API gives the current price of each plan in each region.',
    trialLength: 'A trial shows how many days it has left.',
    payingByInvoice: askSupport('whether your organisation can pay by invoice'),
    overage: seeContract('what happens when an application exceeds its allowance'),
  },

  /** Confirm each of these against the platform's own policy. */
  resourceUsage: {
    storage: 'The storage allowance is a soft limit.',
    transfer: 'The transfer allowance is a soft limit.',
    memory: 'A container has headroom above its RAM allocation, and fails at twice that amount.',
    cdn: 'Requests that the CDN answers do not count as transfer.',
  },

  templates: {
    /** A quickstart's template is this URL, a slash and the name of its stack. */
    baseUrl: `https://templates.${domain}`,
    versions: "A template's Dockerfile and lock file show which versions it uses.",
  },

  regions: {
    available: `Run ${cli} regions list to see the regions that you can use.`,
  },

  services: {
    databaseVersions: `Run ${cli} services list for your region to see which databases it offers.`,
    elasticsearchVersions: askSupport('which Elasticsearch versions your region offers'),
  },

  backups: {
    schedule: askSupport('how often your plan takes scheduled backups'),
    location: askSupport("where your region's backups are stored"),
    encryption: seeContract('how backups are encrypted'),
  },

  logs: {
    retention: askSupport('how long runtime logs are kept'),
    forwarding: askSupport('whether managed log forwarding is available'),
  },

  maintenance: {
    defaultWindow:
      "Until you choose a window, the platform's default applies: read the application to see it.",
  },

  startupProbe: {
    defaults: 'Read the application through the API to see the values that it has now.',
  },

  network: {
    /** From the ranges that are reserved for documentation. */
    loadBalancerIpv4: '192.0.2.10',
    loadBalancerIpv6: '2001:db8::10',
    outboundIpv4: '192.0.2.20',
    addresses: "A domain's setup instructions give the DNS records for its region.",
    ipv6: askSupport('whether your region accepts IPv6 traffic'),
  },

  cdn: {
    vendor: askSupport('which CDN serves your region'),
    purging: askSupport('whether a cached file can be purged'),
  },

  certificates: {
    customEligibility: askSupport('whether your plan lets you use a certificate of your own'),
  },

  websockets: {
    availability: askSupport('whether WebSockets are available in your region'),
    idleTimeout: askSupport('how long an idle connection stays open'),
  },

  addons: {
    supportStatus: askSupport('whether an addon is still maintained before you depend on it'),
  },

  beta: {
    features: askSupport('which features are in beta at present'),
  },

  leaving: {
    deletionGracePeriod: askSupport('how long a deleted application stays archived'),
    notice: seeContract('the notice that you must give'),
    dataRetention: seeContract('how long data is kept after you leave'),
  },

  security: {
    email: `security@${domain}`,
    disclosure: `Write to security@${domain} for the terms on which to report a vulnerability.`,
    audits: askSupport('about security audits'),
    certifications: askSupport('which certifications the platform holds'),
    dataProtection: seeContract('its commitments on data protection'),
    incidentResponse: seeContract('how incidents are handled and reported'),
  },

  /** When each support notice was published. */
  noticeDates: {
    s3HeadersUpdate: 'YYYY-MM-DD',
    unpinnedDependencies: 'YYYY-MM-DD',
  },

  /** The platform's defaults. Confirm each, and keep the unit in the value. */
  limits: {
    build: '30 minutes',
    releaseCommand: '30 minutes',
    dataCopy: '30 minutes',
    pushPull: '30 minutes',
    pushPullSize: '2 GB',
    pushPullRecommendedSize: '500 MB',
    pushPullBackupRetention: 'one hour',
    sshSession: '30 minutes',
    cronJob: '10 minutes',
    idleSleep: '15 minutes',
    dnsCheckInterval: '15 minutes',
    certificateValidity: '90 days',
    certificateRenewal: '40 days',
    connectTimeout: '5 seconds',
    sendTimeout: '10 seconds',
    readTimeout: '30 seconds',
    noContainerTimeout: '15 seconds',
    requestBody: '500 MB',
    databaseConnections: '60',
    elasticsearchTimeout: '120 seconds',
    repositorySlowSize: '100 MB',
    repositoryUnreliableSize: '800 MB',
    dailyBackups: '7',
    weeklyBackups: '4',
    monthlyBackups: '12',
    manualBackupRetention: '30 days',
    olderManualBackups: '3',
  },
} satisfies Variables;
