/**
 * Everything that the pages say about the operator of the platform. A page writes `{{hosts.api}}`
 * for `variables.hosts.api`, in prose, front matter, links or code.
 *
 * Every value is plain text. Replace the examples before publishing. A value that ends in a full stop
 * is used as a whole sentence, and so is one that is empty: it stands for a fact that only the operator
 * knows, and pages leave it out until it is set.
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
    /** What support covers. */
    scope: '',
    /** The response times of each support level. */
    responseTimes: '',
    /** Who can help to build an application. */
    partners: '',
    /** Whether the operator offers paid development or consultancy. */
    professionalServices: '',
  },

  billing: {
    plans: 'The billing API lists the plans that are open to your organisation.',
    prices: 'The billing API gives the current price of each plan in each region.',
    trialLength: 'A trial shows how many days it has left.',
    /** Whether an organisation can pay by invoice. */
    payingByInvoice: '',
    /** What happens when an application exceeds its allowance. */
    overage: '',
  },

  /** Confirm each of these against the platform's own policy. */
  resourceUsage: {
    storage: 'The storage allowance is a soft limit.',
    transfer: 'The transfer allowance is a soft limit.',
    memory: 'A container has headroom above its RAM allocation, and fails at twice that amount.',
    cdn: 'Requests that the CDN serves do not count as transfer.',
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
    /** Which Elasticsearch versions each region offers. */
    elasticsearchVersions: '',
  },

  backups: {
    /** How often each plan takes scheduled backups. */
    schedule: '',
    /** Where each region's backups are stored. */
    location: '',
    /** How backups are encrypted. */
    encryption: '',
  },

  logs: {
    /** How long runtime logs are kept. */
    retention: '',
    /** Whether managed log forwarding is available. */
    forwarding: '',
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
    /** Whether each region accepts IPv6 traffic. */
    ipv6: '',
  },

  cdn: {
    /** Which CDN serves each region. */
    vendor: '',
    /** Whether a cached file can be purged. */
    purging: '',
  },

  certificates: {
    /** Whether a plan allows a customer's own certificate. */
    customEligibility: '',
  },

  websockets: {
    /** Whether WebSockets are available in each region. */
    availability: '',
    /** How long an idle connection stays open. */
    idleTimeout: '',
  },

  addons: {
    /** Which addons are still maintained. */
    supportStatus: '',
  },

  beta: {
    /** Which features are in beta at present. */
    features: '',
  },

  leaving: {
    /** How long a deleted application stays archived. */
    deletionGracePeriod: '',
    /** The notice that a customer must give. */
    notice: '',
    /** How long data is kept after a customer leaves. */
    dataRetention: '',
  },

  security: {
    email: `security@${domain}`,
    /** The terms on which to report a vulnerability. */
    disclosure: '',
    /** Which security audits the platform has had. */
    audits: '',
    /** Which certifications the platform holds. */
    certifications: '',
    /** The commitments on data protection. */
    dataProtection: '',
    /** How incidents are handled and reported. */
    incidentResponse: '',
  },

  /** When each support notice was published, as in "Published on 3 March 2025." */
  noticeDates: {
    s3HeadersUpdate: '',
    unpinnedDependencies: '',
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
