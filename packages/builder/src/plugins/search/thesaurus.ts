/**
 * English words that documentation and its readers use for the same thing, one group on a line. A word may be in
 * several groups. Regular forms need no entry. The words belong to no one product: a site adds its own in the config.
 */
export const THESAURUS: string[][] = `
  add, create, new, make
  create, generate, scaffold
  init, initialize, initialise, scaffold
  insert, add
  delete, remove, destroy, erase
  remove, uninstall
  clean, clear, purge, prune, flush
  clean up, teardown, dispose
  edit, change, modify, update
  update, upgrade
  upgrade, migrate, migration
  migrate, migration, switch, convert
  move, transfer
  copy, duplicate, clone
  merge, combine
  undo, revert, roll back
  restore, recover, recovery
  back up, snapshot
  enable, turn on, activate
  disable, turn off, deactivate
  start, launch, run, execute
  stop, halt, shut down, terminate, kill
  exit, quit, close
  cancel, abort
  pause, suspend
  restart, reboot
  reload, refresh
  show, view, see, display
  get, fetch, retrieve, read
  find, search, look up
  save, store, persist, persistence, remember
  ignore, exclude, skip, omit
  include, import, embed
  allow, permit, approve
  block, deny, prevent, restrict
  protect, secure, restrict
  check, verify, verification, validate, validation
  install, installation, set up
  set up, configure, configuration
  config, configuration, settings, options, preferences
  customize, customise, customization, override
  build, compile
  bundle, package
  deploy, deployment, hosting
  publish, release, distribute, distribution
  send, emit, dispatch
  sort, order
  pagination, paginate, paging
  compress, compression, gzip
  encrypt, encryption
  record, capture
  schedule, cron, periodic, recurring
  monitor, monitoring, metrics, observability
  troubleshoot, debug, diagnose, fix, not working
  problem, issue, trouble, troubleshoot
  error, exception, failure, fail
  performance, slow, speed, fast, faster, optimize, optimise, optimization
  limit, quota, maximum, max
  minimum, min
  log in, sign in, log on, authentication
  log out, sign out, log off
  sign up, register, registration
  auth, authentication, authenticate
  auth, authorization, authorisation, permission, access control
  sso, single sign on
  2fa, mfa, two factor, multi factor
  password, credentials, secret
  token, api key
  ssl, tls, https, certificate
  cert, certificate
  security, vulnerability, cve
  user, account
  member, collaborator, teammate
  team, organization, organisation, org
  billing, payment, invoice
  price, pricing, cost
  get started, getting started, quick start, first steps
  introduction, intro, overview
  tutorial, walkthrough
  example, sample, demo
  template, boilerplate, starter
  faq, frequently asked questions
  glossary, terminology
  changelog, release notes
  requirements, prerequisites
  compare, comparison, difference, versus, vs, alternatives
  help, support, contact
  deprecated, legacy, obsolete
  docs, documentation
  cli, command line, terminal
  shell, terminal, console
  flag, option, switch
  argument, parameter, arg, param
  field, property, attribute, column
  function, method
  library, package, module
  sdk, client, library
  dependency, dep, package
  plugin, extension, add on
  hook, callback, listener, handler
  endpoint, route
  url, link, address
  domain, host name
  env, environment
  var, variable
  app, application
  dev, development
  prod, production
  repo, repository
  monorepo, workspace
  db, database
  row, record
  relation, relationship, association
  folder, directory, dir
  disk, storage, volume
  memory, ram
  image, picture, photo
  screen, display, monitor
  dialog, modal, popup
  notification, alert
  shortcut, hotkey, key binding
  right click, context menu
  editor, ide
  theme, appearance, style
  color, colour
  license, licence
  email, mail
  task, job
  async, asynchronous
  parallel, concurrent, concurrency
  real time, live
  hot reload, live reload, hmr
  auto, automatic
  multiple, many, several, bulk, batch
  mock, stub, fake, spy
  assert, assertion, expect
  e2e, end to end
  ci, continuous integration, pipeline
  i18n, internationalization, localization, translation
  a11y, accessibility
  regex, regexp, regular expression
  js, javascript
  ts, typescript
  k8s, kubernetes
  postgres, postgresql
  mac, macos, osx
  mobile, android, ios
`
  .trim()
  .split('\n')
  .map((line) => line.trim().split(', '));
