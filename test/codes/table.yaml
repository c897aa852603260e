# The source of docs/codes.md. After a change, run `npm run docs:codes`. Links are relative to docs/.

- title: Any request
  lead: The API, the pages and the delivery paths can give these for any call.
  codes:
    body_too_large:
      cause: A JSON request body is larger than 8 MiB.
      fix: Send less at once. Send package files as an upload, which has its own limits.
    cross_site:
      cause: A browser that is signed in sent a change from a page that is not the hub's own.
      fix: Use the hub's pages, or send an API token instead of the cookie. Behind a proxy, check that `SKILLCRIB_URL` is the address that people open.
    forbidden:
      cause: Your role does not allow this. The message says which role does, or that only a key's owner may rotate it.
      fix: Ask an owner of the team or an admin for that role, or ask someone who has it. `skillcrib verify --no-post` needs no publisher role.
    insufficient_scope:
      cause: The API token lacks a scope that this call needs, is limited to another team, or tried to make a token with more rights than its own.
      fix: Make a token with the scope that the message names, for the right team.
    internal:
      cause: The hub hit an unexpected fault while it handled the request.
      fix: Give the response's `requestId` to an operator, who can find the cause in the hub's log.
    internal_error:
      cause: The hub hit an unexpected fault in its HTTP server, or during a single sign-on.
      fix: Try again. If it repeats, ask an operator to look in the hub's log.
    invalid_credentials:
      cause: The token or key is unknown or was revoked, or its owner was suspended. SCIM gives this code for anything but a SCIM token.
      fix: Check that you copied all of it, or make a new one. In the client, run `skillcrib login`.
    invalid_input:
      cause: A field of the request is missing or has a value that is not allowed.
      fix: Correct the field that `field` and the message name.
    invalid_json:
      cause: The request body is not valid JSON.
      fix: Correct the body. Check how your shell treats its quotes.
    limit_exceeded:
      cause: An upload, a package, a file or a path is past one of the limits. As a finding, it marks a file that is too large or too deeply nested to parse.
      fix: Make it smaller, or ask an operator to raise the [limit](operators/running.md#limits). A refusal names the setting.
    no_answer:
      cause: The browser lost its connection to the hub, or a proxy answered in the hub's place.
      fix: Try again. Nothing is added twice. If it repeats for a large upload, check the proxy's limits.
    no_such_route:
      cause: The API has nothing at this path.
      fix: Check the path against the hub's `/api-reference` page.
    not_found:
      cause: What you named does not exist, or you may not see it. The hub gives the same answer for both. In a sync, it warns that you would not learn of a recall of that version.
      fix: Check the name, then ask an owner of the team for access. In a project, you can also remove the package.
    pull_key:
      cause: You sent a pull key to the API. A pull key only reads its collection.
      fix: Send an API token instead.
    rate_limited:
      cause: There were too many sign-in attempts, or too many changes with one credential, within a minute.
      fix: Wait for the seconds in `retryAfter`. An operator can raise the setting that the message names.
    token_expired:
      cause: The API token has passed its expiry date.
      fix: Make a new token, or run `skillcrib login` again.
    unauthenticated:
      cause: The request needs a sign-in or a token and has neither.
      fix: "Sign in, or send `Authorization: Bearer TOKEN`. For `/metrics`, send the value of `SKILLCRIB_METRICS_TOKEN`."
    unknown_target:
      cause: No target has this name, or the client cannot install into this kind of folder for it.
      fix: Choose one of the [targets](harnesses.md).
    unsupported_form:
      cause: The target does not have the form that you asked for. For example, it has no plugins, or cannot be installed into a home folder.
      fix: Ask for a form that [the target](harnesses.md) has.

- title: Signing in and accounts
  lead: A failed single sign-on puts its code in the address of the sign-in page.
  codes:
    account_disabled:
      cause: The account is suspended or offboarded.
      fix: Ask an admin to reinstate it.
    account_not_managed:
      cause: You chose a personal Google account whose address is not at Gmail, or an account of a Google Workspace that the hub does not allow.
      fix: Sign in with your work account. An operator can add the Workspace's domain to `SKILLCRIB_OIDC_ALLOWED_DOMAINS`.
    address_from_provider:
      cause: A sign-in provider knows you by your address, so you cannot change it yourself.
      fix: Ask an admin to change it.
    already_offboarded:
      cause: You tried to suspend someone who is already offboarded.
      fix: "Nothing needs doing: their access has already ended."
    browser_needed:
      cause: You used an API token to approve a terminal's login, or to revoke a token while keeping what was made with it.
      fix: Sign in with a browser, and do it there.
    cancelled:
      cause: The single sign-on provider denied the sign-in. You cancelled it, or you are not assigned to this hub there.
      fix: Try again, or ask the provider's administrator to assign you.
    domain_not_allowed:
      cause: None of your verified email addresses is in a domain that the hub allows.
      fix: Sign in with your work account, or ask an operator to add the domain to the provider's `ALLOWED_DOMAINS` setting.
    email_missing:
      cause: The single sign-on provider gave the hub no email address for you.
      fix: Ask the provider's administrator to send the `email` claim, or an operator to name another claim in `SKILLCRIB_OIDC_EMAIL_CLAIMS`.
    email_taken:
      cause: You tried to create an account for an address that already has one.
      fix: Sign in, then open the link again.
    email_unverified:
      cause: The single sign-on provider gave the hub no verified email address for you.
      fix: Verify your address at the provider. If the provider never marks addresses as verified, an operator can set `SKILLCRIB_OIDC_TRUST_EMAIL`.
    expired:
      cause: The single sign-on attempt took too long, or began in another browser.
      fix: Start again from the sign-in page, in one browser, with cookies allowed.
    identity_conflict:
      cause: Your address belongs to an account that is connected to another identity at the same provider.
      fix: If the account is yours, ask an admin to disconnect single sign-on on its page, then sign in again.
    last_admin:
      cause: The change would leave the hub without an admin.
      fix: Make someone else an admin first.
    link_invalid:
      cause: The invitation, password reset link or set-up link is wrong, has expired, was withdrawn or was already used.
      fix: Ask for a new link. A hub without an admin prints its set-up link at each start.
    login_expired:
      cause: The code that `skillcrib login` showed was not approved in time, or was already used.
      fix: Run `skillcrib login` again, and approve the new code.
    mail_not_set_up:
      cause: You asked for a password reset by mail, but the hub has no mail server.
      fix: Ask an admin for a reset link.
    not_invited:
      cause: The provider signed you in, but you have no account, invitation or mapped group on this hub.
      fix: Ask an owner of a team for an invitation link.
    not_set_up:
      cause: In a single sign-on, the hub has no admin yet. In the client, the project has no `.agents/agents.json`.
      fix: For the hub, open the set-up link that it printed at its start. For a project, run `skillcrib start`.
    other_address:
      cause: You chose Connect, and the provider signed you in under another address than your account has.
      fix: Choose the matching account at the provider, or correct your address first.
    passwords_off:
      cause: An admin has turned passwords off.
      fix: Use single sign-on. If no admin can sign in, an operator can run `skillcrib-hub admin EMAIL`.
    provider_failed:
      cause: The single sign-on provider could not be reached, or gave an answer that the hub could not use.
      fix: Ask an admin, who can see the cause on the admin page.
    scim_refused:
      cause: A SCIM request has a bad filter, path or value, or repeats a name that must be unique.
      fix: Read `scimType` and `detail` in the response, and correct the provider's attribute mapping.
    would_lock_out:
      cause: You tried to turn passwords off, but have not signed in through a provider that is set up now.
      fix: Sign in through single sign-on first.
    wrong_email:
      cause: The invitation is for another email address.
      fix: Use the invited address, or ask for an invitation for yours.
    wrong_password:
      cause: The email address or the password is wrong.
      fix: Type it again, or reset your password.

- title: Teams and webhooks
  lead: These come from managing a team, and from the hub's requests to other systems.
  codes:
    already_member:
      cause: You opened an invitation to a team that you are already in.
      fix: Nothing needs doing. To change your role, ask an owner.
    host_not_allowed:
      cause: The host of a webhook or a git source is not in `SKILLCRIB_ALLOWED_HOSTS`, or resolves to a private address that is not listed there.
      fix: Ask an operator to [allow it](operators/running.md#outside-systems).
    in_use:
      cause: Something still depends on what you want to delete. The message says what.
      fix: Remove or move that first.
    last_owner:
      cause: The change would leave a team without an owner who can sign in.
      fix: Make someone else an owner first.
    name_reserved:
      cause: One of the hub's own pages uses this team name.
      fix: Choose another name.
    name_taken:
      cause: The team already has a service account with this name.
      fix: Choose another name, or make a new token for the existing account.
    public_not_allowed:
      cause: You tried to make a package or a collection public, and this hub does not allow that.
      fix: Choose the visibility `hub` or `team`, or ask an admin to allow public content.
    role_from_group:
      cause: A group at the identity provider gives this person the role, so it cannot be lowered or removed by hand.
      fix: Take the person out of the group, or ask an admin to change the group's mapping.
    secret_unreadable:
      cause: A stored git credential or webhook secret was encrypted with another `SKILLCRIB_ENCRYPTION_KEY`.
      fix: Restore the earlier key, or enter or generate the secret again.
    team_exists:
      cause: A team with this name exists.
      fix: Choose another name.
    timed_out:
      cause: A git server or a webhook's receiver stopped answering, or took too long in all.
      fix: Check that server and try again. For a large repository, an operator can raise `SKILLCRIB_MAX_FETCH_SECONDS`.
    too_many_webhooks:
      cause: The team has as many webhooks as it may have.
      fix: Remove one first.
    unknown_person:
      cause: Nobody has an account with this address.
      fix: Invite them instead.
    webhook_off:
      cause: You tried to test a webhook that is turned off, or to send one of its messages again.
      fix: Turn it on first.

- title: Archives and paths
  lead: The hub and the client read an upload by the same rules.
  codes:
    archive_corrupt:
      cause: The archive is cut short or damaged.
      fix: Pack it again.
    archive_encrypted:
      cause: The zip archive is protected by a password.
      fix: Pack it again without one.
    archive_too_large:
      cause: A zip that you asked for would hold more than 65,534 files or 4 GiB.
      fix: Split the package, or install it with the client.
    archive_unsupported:
      cause: The upload is in another format, uses a zip compression other than Deflate, or holds an unusual tar entry such as a sparse file.
      fix: Send a plain zip, tar or tar.gz archive, or one Markdown file.
    file_unreadable:
      cause: A file cannot be opened, is not a regular file, or is a settings file that does not parse or is not UTF-8.
      fix: Correct the file that the message names, or its permissions. If it is `logins.json`, delete it and sign in again.
    link_broken:
      cause: A link points to something that is missing or was skipped.
      fix: Remove the link, or include what it points to.
    link_escapes:
      cause: A link points outside the upload.
      fix: Replace the link with a copy of the file or folder.
    link_loop:
      cause: A link leads back to itself, or to a folder that contains it.
      fix: Remove the link.
    path_collision:
      cause: Two paths differ only by case, one path appears twice, or one is both a file and a folder.
      fix: Rename or remove one of them.
    path_encoding:
      cause: A file name is not UTF-8.
      fix: Rename the file in ASCII, or pack it with a tool that writes UTF-8 names, such as tar or 7-Zip.
    path_escapes:
      cause: In an upload, a path is absolute or contains `..`. In an install, a path or a link leads to a place where the client may not write.
      fix: Pack the folder with relative paths. In a project, replace the link with a copy. If a package wants a path that the client does not know, update the client.
    path_invalid:
      cause: A path is not a plain relative path, or contains a control character or an invisible one.
      fix: Rename the file.
    path_not_portable:
      cause: A name cannot be used on every system. For example, Windows refuses `a:b` and `aux.md`.
      fix: Rename the file.
    unreadable:
      cause: The browser could not read or pack the files that you chose.
      fix: Choose them again, or make an archive yourself and upload that.
    too_many_uploads:
      cause: The hub is still working through five of your uploads in the background.
      fix: Wait for one of them to end. The Publish page lists them.
    upload_interrupted:
      cause: The hub was stopped while it worked through an upload in the background. Either all of its packages were submitted, or none.
      fix: Send it again. Nothing is added twice.
    upload_empty:
      cause: The upload has no bytes.
      fix: Send the archive as the request's body, for example with `curl --data-binary @FILE`.

- title: Publishing and drafts
  lead: When an upload holds several packages, a refused one is listed under `skipped` with its code.
  codes:
    archived:
      cause: The package is archived, so it takes no new versions.
      fix: A reviewer can bring it back on its Manage tab.
    description_cut:
      cause: A harness that the team uses shows its model only the start of this description.
      fix: Shorten it, and put first when to use the skill.
    digest_revoked:
      cause: These exact files were revoked or purged in this package before.
      fix: Correct what led to that, and publish the changed files.
    draft_conflict:
      cause: The draft was changed somewhere else after you opened it, or a file with this name already exists in it.
      fix: Reload the draft, and make your change again.
    invalid_evaluation:
      cause: The body is not a result file that the hub knows, or the version has 100 evaluations already.
      fix: Send one of the files that [Evaluations](authors/evaluations.md) lists, unchanged.
    invalid_version:
      cause: The version is not a SemVer number, has a `+` part, or is too long.
      fix: Use a number such as `1.2.0` or `2.0.0-beta.1`.
    merge_conflict:
      cause: A newer version changed the same lines, or the same binary file, as your change.
      fix: Make the change again on top of the version that the message names. Nothing of yours was lost.
    no_packages:
      cause: The upload, draft or repository holds no skill, plugin or harness file.
      fix: Check that you chose the right folder. A skill is a folder with a `SKILL.md`.
    origin_changed:
      cause: The package came from one repository or marketplace, and this upload comes from another.
      fix: If it is the same package, confirm that with `--new-origin` or `confirmOrigin`. Otherwise publish it under a new name.
    package_renamed:
      cause: The package was renamed or moved after its Manage page was opened.
      fix: Reload the page, and decide again.
    replaces_package:
      cause: The draft has the name of a package that it did not start from, and would replace all of its files.
      fix: Rename the draft, or press Edit on that package's page.
    review_required:
      cause: You asked to publish and approve in one step. Only an admin who is the hub's only person may do that.
      fix: Publish without `approve`, and ask a reviewer.
    secret_found:
      cause: The package contains something that looks like a real secret.
      fix: Remove the secret and revoke it. If it is only an example, [mark it as one](authors/publishing.md#if-the-package-contains-a-secret).
    several_packages:
      cause: The upload holds several packages, but a draft, a new name or `skillcrib verify` needs exactly one.
      fix: Choose one with `only`.
    similar_description:
      cause: The description shares most of its telling words with another of the team's skills.
      fix: Say what sets this skill apart.
    task_out_of_memory:
      cause: Reading or converting the files needed more memory than the hub gives one task.
      fix: Split the upload, or leave out large files.
    task_timeout:
      cause: Reading or converting the files took too long.
      fix: Split the upload, or ask an operator to raise `SKILLCRIB_MAX_TASK_SECONDS`.
    too_many_drafts:
      cause: You have as many drafts as one person may have.
      fix: Submit or discard one first.
    too_many_proposals:
      cause: Twenty of your proposals and messages about one version still wait for an answer.
      fix: Wait until the package's publishers have answered some.
    unknown_package:
      cause: The input has no package with the name that you gave in `only` or `--package`.
      fix: Run `skillcrib check` on the input to see its packages' names.
    unknown_team:
      cause: No team has the name that the package was to move to.
      fix: Check the spelling.
    unknown_template:
      cause: No draft template has this name.
      fix: Choose one of the templates on the page where you start a draft.
    version_needed:
      cause: The hub cannot work out a next version number, or `skillcrib review` did not find exactly one pending version.
      fix: Give a version, with `--version` when you publish or as `TEAM/NAME@VERSION` when you review.
    version_taken:
      cause: The package already has a version with this number. A number is never reused.
      fix: Choose another number, or leave it to the hub.
    was_delivered:
      cause: A catalog has served the package, or someone has pulled it, so it cannot be deleted.
      fix: Archive it. To erase its files, an admin can purge them.

- title: Publishing from CI
  lead: These come from [trusting a workflow](authors/publishing-from-ci.md), and from a job that signs in with its ID token.
  codes:
    id_token_expired:
      cause: The job's ID token is past its end. GitLab's lasts as long as the job's timeout, and GitHub's a few minutes.
      fix: Run the job again. If it repeats, check the hub's clock.
    id_token_invalid:
      cause: What was sent is no ID token, was not signed by its issuer, or lacks a claim that the hub needs.
      fix: Pass the token unchanged, from GitHub Actions or GitLab.
    id_token_replayed:
      cause: This ID token was used before. Each works once.
      fix: To run several commands in one job, set `SKILLCRIB_TOKEN` to what `skillcrib ci-token` prints.
    id_token_wrong_audience:
      cause: The ID token was made for another address than this hub's.
      fix: Set its `aud`, and `SKILLCRIB_URL`, to the address that the message gives.
    issuer_not_trusted:
      cause: No team trusts a workflow of the CI system that signed the token.
      fix: Ask a team's owner to trust the workflow. For a server of your own, they also fill in **Issuer**.
    issuer_unusable:
      cause: The issuer's address does not lead to its description or its keys.
      fix: Check the trusted publisher's issuer. It must equal the `iss` claim of its tokens.
    no_id_token:
      cause: The job has neither an ID token nor `SKILLCRIB_TOKEN`.
      fix: "On GitHub, give the job the permission `id-token: write`. On GitLab, add `SKILLCRIB_ID_TOKEN` to its `id_tokens`."
    publisher_exists:
      cause: The team already trusts this workflow, with the same branch and environment.
      fix: Nothing needs doing.
    repository_not_trusted:
      cause: No team, or not the team that you named, trusts the job's repository.
      fix: Ask an owner of the team to trust it, on the team's **CI** tab.
    repository_owner_changed:
      cause: The repository has the trusted name, but belongs to another account than when it first published.
      fix: If that is intended, an owner removes the trusted publisher and adds it again.
    workflow_not_trusted:
      cause: The repository is trusted, but not this workflow file, branch or environment, or outsiders can start such a run.
      fix: Publish from the trusted workflow, or ask an owner to trust this one. The message names what differs.

- title: Git sources
  lead: A failed sync shows its code on the source's page.
  codes:
    access_denied:
      cause: The git server refused access to the repository.
      fix: Give the source a credential that may read the repository.
    git_host_failed:
      cause: The git server answered with an unexpected HTTP status.
      fix: Check the address and the state of that server, then sync again.
    git_refused:
      cause: The git server sent an error of its own, which the message quotes.
      fix: Correct what it names, then sync again.
    host_unreachable:
      cause: The hub could not connect to the git server, or lost the connection.
      fix: Check the host's name, the network and the certificate. For a private certificate authority, an operator sets `NODE_EXTRA_CA_CERTS`.
    invalid_signature:
      cause: A push notification names no known source, or is not signed with that source's push secret.
      fix: Make a new push secret, and enter it with the address in the git server's webhook.
    maker_lacks_access:
      cause: The person who made the source may no longer publish in the team.
      fix: An owner of the team takes the source over by saving it.
    not_a_repository:
      cause: The address does not answer as a git repository over smart HTTP.
      fix: Use the repository's HTTPS clone address, not the address of a web page.
    not_in_git:
      cause: The marketplace entry is not in a git repository, so it cannot become a source.
      fix: Download that package, and upload it.
    path_not_found:
      cause: The commit does not have the folder that the source names.
      fix: Correct the source's folder or its branch.
    ref_not_found:
      cause: The repository has no such branch or tag, or has no default branch.
      fix: Name a branch or tag that exists, or push a first commit.
    repository_damaged:
      cause: The hub cannot read the data that the git server sent.
      fix: Sync again. If it repeats, check the repository with `git fsck`.
    repository_not_found:
      cause: The git server says that there is no such repository. Many servers say that of a private one too.
      fix: Check the address, and give the source a credential if the repository is private.
    repository_unsupported:
      cause: The repository uses SHA-256 object ids, which the hub cannot read.
      fix: Publish from a checkout with `skillcrib publish`.
    source_exists:
      cause: The team already has a source with this address, branch and folder.
      fix: Use that source. The response gives its `id`.
    unknown_entry:
      cause: The marketplace has no remote entry with this name.
      fix: Sync the source, and choose from the entries that it lists.

- title: Review
  lead: These come from reading, approving and recalling versions.
  codes:
    digest_mismatch:
      cause: In a review, the digest that you approved is not this version's. In an install, a file that the client received does not match its digest.
      fix: Read the version again, and approve the digest that it shows. After a failed install, try again, and tell an admin if it repeats.
    license_not_allowed:
      cause: The version has a licence that the team's policy does not allow, or states none.
      fix: Change the package, or ask an owner to add the licence to the [policy](reviewers/policy.md#allow-only-some-licences).
    mcp_host_not_allowed:
      cause: The version uses an MCP server on a host that the team's policy does not allow.
      fix: Change the package, or ask an owner to add the host to the [policy](reviewers/policy.md).
    not_approved:
      cause: The version is not approved, or was revoked. So it cannot be delivered, tagged or verified, and only its authors and reviewers may read its files.
      fix: Ask a reviewer to approve it, or use a version that is approved.
    not_text_only:
      cause: You tried to approve several versions at once, and one of them changes what runs, grants or restricts.
      fix: Open that version, and review it by itself.
    nothing_chosen:
      cause: You sent a form for several items without choosing any.
      fix: Choose at least one.
    nothing_to_recall:
      cause: The range matches no version that can still be recalled.
      fix: Check the range. The versions may have been revoked already.
    own_team:
      cause: You tried to endorse a version for the team that owns it.
      fix: Approve it instead. Endorsing is for the packages of other teams.
    objection_unseen:
      cause: Another reviewer has objected to the version, and you have not seen that.
      fix: Read the review, on its page or with `skillcrib review show`, and decide again.
    own_version:
      cause: You submitted or wrote this version, so you cannot approve it.
      fix: Ask another reviewer. An admin can approve their own version by giving a reason as `override`.
    purged:
      cause: An admin has deleted this version's files for good.
      fix: Use another version.
    superseded:
      cause: A later version took this one out of the queue after you opened it.
      fix: Review the later version. To approve this one all the same, open its review again.
    unknown_file:
      cause: A comment names a file that this version does not have, or a line without a file.
      fix: Give the file's path from the root of the package.
    unknown_line:
      cause: A comment names a line beyond the end of its file, or a line of a file that is not text.
      fix: Give a line that the file has, or leave the line out.
    unknown_note:
      cause: You accepted a loss that this version does not have for that target.
      fix: Reload the review, and use the ids that it lists.
    unknown_restriction:
      cause: An answer names a restriction that this version has no question about.
      fix: Use one of the names that the message lists. `skillcrib review show` prints them too.
    wrong_state:
      cause: The state of the version or the signing key does not allow this step. Someone else may just have changed it.
      fix: Reload the page to see its state.

- title: Receipts
  lead: These come from [signed approvals](reviewers/receipts.md), and from `skillcrib receipt`.
  codes:
    key_unreadable:
      cause: The text holds no Ed25519 public key in PEM form, or a damaged one.
      fix: Use what the hub serves at `/signing-keys.pem`.
    no_receipt:
      cause: The version was never approved, or was not recalled. For a source, the other hub has no receipt for the plugin.
      fix: Check the version's state. The other hub may need an upgrade.
    receipt_changed:
      cause: The receipt's content no longer fits its signature.
      fix: Do not trust it. Download it from the hub again.
    receipt_unreadable:
      cause: The file is cut short or is no receipt, or it is another kind of statement than the option takes.
      fix: Give the `.approval.json` file to `--receipt`, and the same version's `.recall.json` to `--recall`.
    receipt_unwritable:
      cause: The client cannot save the receipt.
      fix: Check the folder's permissions and the free space, or choose another with `--out`.
    signing_key_unreadable:
      cause: The signing key was encrypted with another `SKILLCRIB_ENCRYPTION_KEY`. Decisions still take effect, and are signed later.
      fix: Restore that setting, or rotate the signing key.
    wrong_key:
      cause: None of the keys that you gave signed the receipt.
      fix: Check that it comes from the hub that you trust. If that hub has rotated its key, use all of its keys.

- title: Collections and delivery
  lead: Some of these are not errors. They say why a collection's entry, or one target, gets nothing.
  codes:
    awaits_review:
      cause: The version belongs to another team, and its approval does not meet the policy of the collection's team.
      fix: Ask a reviewer of the collection's team to [endorse it](reviewers/policy.md#packages-from-other-teams).
    branch_not_ours:
      cause: The mirror's branch has a commit that this mirror did not push.
      fix: Use an empty branch, or choose Overwrite its files on the collection's Mirrors tab.
    client_missing:
      cause: The hub was started without a built client, so it has none to serve.
      fix: An operator runs `npm run build`, and restarts the hub.
    collection_automatic:
      cause: You tried to change or delete the collection `all`, which the hub keeps up to date by itself.
      fix: Copy it, and change the copy.
    collection_changed:
      cause: Something in the collection was recalled, or hidden from its readers, while git was fetching it.
      fix: Fetch again.
    collection_exists:
      cause: The team already has a collection with this name.
      fix: Choose another name.
    comparison_stale:
      cause: One of the two collections changed between your comparison and your promotion.
      fix: Compare them again, then promote.
    dependency_unmet:
      cause: The version [needs another package](authors/dependencies.md) that is missing, hidden, recalled, at a version outside the range, or that needs it in turn.
      fix: The message names the dependency. Publish or approve it, or change what the version needs.
    effect_changed:
      cause: What the decision would do changed after you were shown its effect, so nothing was done.
      fix: Check the new effect, which comes with the refusal, and decide again.
    entry_changed:
      cause: Someone changed or removed the collection's entry after you read it.
      fix: Load the entry again, and make your change to what it is now.
    entry_exists:
      cause: You tried to add a package that the collection already holds.
      fix: Look at its entry, and change that if it is not what you want.
    git_fetch_only:
      cause: Git tried to push, or did not use the smart HTTP protocol. The hub's repositories are read-only.
      fix: Use `git clone` or `git fetch`. To change a package, publish a new version.
    invalid_key:
      cause: The pull key in the address is unknown, revoked or expired, or its owner has lost access.
      fix: Make a new key, and replace the address in the harness's settings.
    losses_not_accepted:
      cause: The version would lose a restriction in this target, such as a hook that can block, and nobody has accepted that.
      fix: Ask a reviewer to [accept the loss](reviewers/reviewing.md#accept-a-lost-restriction), or change the package. In a project, then run `skillcrib update`.
    malformed_body:
      cause: The request says that its body is gzip, but it is not.
      fix: Correct the `Content-Encoding` header. Check whether a proxy unpacks request bodies.
    malformed_git_request:
      cause: The request to a git address is not a fetch that the hub understands.
      fix: Use an ordinary `git clone` or `git fetch`. Check that no proxy changes the request.
    marketplace_name_taken:
      cause: Harnesses know a collection as `TEAM-COLLECTION`, and another collection already has that name. For example, `a-b/c` and `a/b-c` would share one.
      fix: Choose another name for the team or the collection.
    method_not_allowed:
      cause: This delivery path does not take that HTTP method.
      fix: Use a method from the response's `Allow` header.
    mirror_exists:
      cause: The collection is already pushed to this branch.
      fix: Use the mirror that exists, or another branch.
    no_tag:
      cause: The package has no tag with this name.
      fix: Ask a reviewer to set the tag, or use a range or a version.
    no_version:
      cause: No approved version matches the range, tag or pin.
      fix: Ask for another version, or have a matching one approved.
    not_served:
      cause: The collection does not deliver this path now. The package may have been removed, updated or withheld.
      fix: Refresh the catalog in your harness. The collection's page says what is withheld, and why.
    not_visible:
      cause: Not everyone who reads the collection may see this package, so the collection does not deliver it.
      fix: Widen the package's visibility, or remove the entry.
    nothing_to_deliver:
      cause: The entry that you tried to save would deliver no version. The message says why.
      fix: Choose a range, tag or pin that matches an approved version.
    package_not_visible:
      cause: The change would show a package, or its name, to readers of the collection who may not see it.
      fix: Widen the package's visibility, or leave it out. If the collection served it in the past, use a new collection.
    push_refused:
      cause: The git host refused the push, for instance because the branch is protected.
      fix: Follow the host's words in the message. The hub keeps trying.
    render_failed:
      cause: The hub could not convert the version for this target. A collection keeps serving the previous version, unless that was revoked.
      fix: Run `skillcrib export` for that target to see the cause. Correct the package, or tell an operator if the export works.
    request_too_large:
      cause: A request to a collection's address is larger than 1 MiB.
      fix: Send a smaller request. For git, make a fresh clone.
    revoked:
      cause: The version that a pin, a tag or a lockfile names was revoked, so it is no longer delivered or installed.
      fix: Move the pin or the tag to another version. In a project, run `skillcrib update`.
    too_many_mirrors:
      cause: The collection has ten mirrors.
      fix: Remove one.
    unknown_bundle:
      cause: The hub has no bundle with this digest for that version and target. The lockfile may come from another hub.
      fix: Run `skillcrib update` to pin this hub's bundle. When you post evidence, give the digest of the bundle that the hub serves.
    unsupported:
      cause: The target can use nothing that the package holds.
      fix: Leave that target out. The version's page shows what each target can use.

- title: Installing with the client
  lead: With `--json`, a sync gives its warnings and information under `notices`, each with a code.
  codes:
    added:
      cause: A package was added to the lockfile. This is not a fault.
      fix: Commit the lockfile.
    ambiguous_component:
      cause: Several components of the package have the name that you gave.
      fix: Write it with its kind, such as `skill:pdf`.
    bundle_unreadable:
      cause: The hub sent a bundle in a format that this client does not know.
      fix: Install the client that the hub serves, at `/client/skillcrib.tgz`.
    changed_meanwhile:
      cause: Another program changed a file while the client was about to write it.
      fix: Run the command again.
    component_gone:
      cause: The new version no longer has a component that your selection names. The rest is installed.
      fix: Choose again with `skillcrib add` and `--only`, `--except` or `--all`.
    components_wait:
      cause: Some components would lose a restriction in this harness, so the package is installed without them.
      fix: Ask a reviewer to accept the loss and run `skillcrib update`, or leave them out with `--except`.
    confirmation_needed:
      cause: The command would add or change something that runs, start a harness on it, or delete your files, and the client cannot ask you.
      fix: Run the command in a terminal, or read what it lists and add `--yes`.
    deprecated:
      cause: The package's team has marked it as deprecated. It is still installed.
      fix: Read the message, which is the team's own, and plan to replace the package.
    edit_invalid:
      cause: A bundle holds an entry for a shared file that has no usable key, value or id.
      fix: Update the client. If it repeats, tell the package's authors.
    edit_not_mapped:
      cause: An edited file was generated in a way that cannot be traced back to the package's own files.
      fix: Make that change in the browser, with Edit on the package's page.
    files_unknown:
      cause: A version was revoked, and the client cannot fetch the list of its files.
      fix: If its files were committed to the project, delete them yourself.
    hook_twice:
      cause: This harness also loads the hooks of another harness that you install for, so a hook may run twice.
      fix: Make sure that the hook does no harm when it runs twice, or install the package for only one of the two.
    hub_unexpected:
      cause: The address answered with a redirect, with a server error, or not as a Skillcrib hub.
      fix: Check `SKILLCRIB_URL` and any proxy in between. After a server error, try again later.
    hub_unreachable:
      cause: The client got no answer from the hub.
      fix: Check the address, the network and the proxy settings. For a private certificate authority, set `SKILLCRIB_CA_FILE`.
    install_conflict:
      cause: Two packages or targets want different content in one place, or two collections hold different versions of one package.
      fix: Remove one of the two. For two versions, choose one with `skillcrib add TEAM/NAME@VERSION`.
    local_changes:
      cause: A file or an entry that the client has to write is your own, or you have edited it.
      fix: Move your version away, or overwrite it with `--force`.
    lockfile_stale:
      cause: You used `--frozen`, but the lockfile does not agree with the manifest.
      fix: Run `skillcrib install` without `--frozen`, and commit both files.
    needs_reviewer:
      cause: The selection leaves out a guard or a rule, and you are not acting as a reviewer of the package's team.
      fix: Keep it in, or ask a reviewer to run the command with a token that has the `review` scope.
    no_start_hook:
      cause: Autosync is on, but this harness has no hook that runs when it starts.
      fix: Run `skillcrib sync` yourself, or from a scheduled job.
    no_terminal:
      cause: The command was to show a list to choose from, and there is no terminal.
      fix: Name the harnesses, packages or components on the command line.
    not_added:
      cause: The package or collection is not in the project's manifest.
      fix: Check the name. Add `--user` if it is in your home folder, or name the collection that it comes with.
    not_cached:
      cause: The package is not in the cache, and the hub is out of reach or you used `--offline`.
      fix: Run the command again while you can reach the hub.
    nothing_edited:
      cause: "`propose` found no local edit in the package."
      fix: Edit an installed file first. `skillcrib diff` shows your edits.
    offline:
      cause: You used `--offline`, but the lockfile has no version for a package, and only the hub can choose one.
      fix: Leave out `--offline`.
    partial:
      cause: The package is installed, but this harness cannot use all of it.
      fix: Run `skillcrib info TEAM/NAME` to see what is lost.
    path_taken:
      cause: There is a folder where the client needs a file, or a file where it needs a folder.
      fix: Move it away, and run the command again.
    place_locked:
      cause: Another run of the client is changing the same project or home folder, or took over the lock of this one.
      fix: Wait for that run to end, then try again. The lock of a run that was killed expires by itself.
    refers_to_left_out:
      cause: A component that you chose refers to one that you left out, and may not work without it.
      fix: Add the other one to your selection, if it is needed.
    removed:
      cause: A package was taken out of the lockfile. This is not a fault.
      fix: Commit the change.
    renamed:
      cause: Two packages, or a package and a file of yours, use one name, so the package got a prefix.
      fix: Nothing, but use the name that the message gives. The lockfile keeps it.
    restriction_left_out:
      cause: You left out a guard or a rule as a reviewer. The audit log records it.
      fix: To have it back, run `skillcrib add TEAM/NAME --all`.
    restrictions_kept:
      cause: The package's guards and rules were installed, though `--only` does not name them. This is not a fault.
      fix: A reviewer of the package's team can leave one out with `--except`.
    selection_unsupported:
      cause: The hub is of a release that cannot deliver part of a package.
      fix: Ask its admin to upgrade it, or take the whole package with `--all`.
    settings_unfit:
      cause: The client cannot change an entry in one of your settings files without disturbing your own settings.
      fix: Write that key as a plain table or list, once and without a YAML alias, or remove it.
    state_unreadable:
      cause: A file in `.skillcrib/state` is damaged, or a newer client wrote it.
      fix: Update the client, or delete that folder and run `skillcrib sync`.
    stays_earlier:
      cause: The newest version would lose a restriction in this harness, so the harness keeps an earlier one.
      fix: Ask a reviewer to accept the loss, and run `skillcrib update`.
    target_needed:
      cause: You named no target, and the client found no harness on this machine.
      fix: Name your harnesses with `--target`.
    unknown_component:
      cause: A selection, of an install or of a collection's entry, names a component that the version does not have, or chooses none.
      fix: Choose from the components that the message lists.
    updated:
      cause: A package moved to another version in the lockfile. This is not a fault.
      fix: Commit the lockfile.
    write_failed:
      cause: The client could not write a file. The disk may be full, or you may lack permission.
      fix: Correct the cause that the message gives, and run the command again.

- title: A project's own settings
  lead: These come from `skillcrib start`, `sync`, `doctor`, `mcp`, `profile` and `plugin`.
  codes:
    folder_ignored:
      cause: "`.gitignore` hides a whole folder of a harness, and so also what people write there."
      fix: Run `skillcrib doctor --fix`, and commit the result.
    folder_untrusted:
      cause: Grok Build ignores a project until its folder is marked as trusted.
      fix: Run `skillcrib doctor --fix`.
    foreign_entry:
      cause: A harness's settings have a server with the same name as one of the project's, but with other content. The client leaves it alone.
      fix: If you no longer need that entry, delete it by hand.
    gitignore_unreadable:
      cause: "`.gitignore` is saved as UTF-16, which git cannot read."
      fix: Save it as UTF-8.
    group_has_files:
      cause: A folder that groups skills also holds other files, and `plugin export` has no place for them.
      fix: Move those files into a skill.
    hidden_file:
      cause: The harness ignores one of its server files while another exists. Copilot CLI ignores `.github/mcp.json` when there is a `.mcp.json`.
      fix: Set `copilotCliPath` to `.mcp.json`, or stop writing `.mcp.json` for other harnesses.
    invalid_agents_config:
      cause: "`.agents/agents.json` or `.agents/local.json` does not parse, or holds a value that is not allowed."
      fix: Correct the line or the key that the message names.
    invalid_plugin:
      cause: The package to import is not a valid Agent Plugins package. Its `plugin.json`, its `mcp.json` or its list of exported files is missing or wrong.
      fix: Correct the file that the message names, or export the package again.
    invalid_skill:
      cause: The frontmatter of one of the project's skills is missing or wrong.
      fix: Correct the `SKILL.md` as the message says.
    nested_skill:
      cause: The harness loads only skills that lie directly in `.agents/skills`, so it misses those in grouping folders.
      fix: Move those skills up into `.agents/skills`.
    no_instructions:
      cause: The project's instructions file, normally `AGENTS.md`, is missing.
      fix: Write it, or run `skillcrib doctor --fix` to start one.
    no_targets:
      cause: "`skillcrib start` was given no harness, and found none on this machine."
      fix: Name your harnesses with `--target`.
    not_a_project:
      cause: You ran `skillcrib start` in your home folder.
      fix: Run it in a project's folder.
    nothing_adopted:
      cause: "`start --undo` found no record that `start` moved anything in this copy of the project."
      fix: Run it in the copy where `start` ran, or use git to go back.
    out_of_date:
      cause: The harnesses' files no longer match the project's settings and packages.
      fix: Run `skillcrib sync`.
    own_settings_ignored:
      cause: A file with your own settings also gets secrets from `.agents/local.json`, so git ignores it.
      fix: Move what the team shares to `.agents/agents.json`, or use variables in place of the secrets.
    prompt_withheld:
      cause: A harness would lose a restriction of one of your commands or agents, or has a file of that name already.
      fix: Change the file in `.agents/prompts/`, or move the file that is in the way.
    schema_migrated:
      cause: "`.agents/agents.json` has an older `schemaVersion`, which the client raises without changing its meaning."
      fix: Commit the changed file.
    secret_in_git:
      cause: Git tracks, or does not ignore, a file that holds or would hold a secret.
      fix: Use a `${VARIABLE}` instead, or add the file to `.gitignore`. If git tracks it, also run `git rm --cached` on it and replace its secrets.
    secret_withheld:
      cause: A value from `.agents/local.json` was not written into a harness's file, because git does not ignore that file.
      fix: Set the server's variables in your shell, or add the file to `.gitignore`.
    secrets_readable:
      cause: Other users of this machine can read `.agents/local.json`.
      fix: Run `skillcrib doctor --fix`.
    server_enabled:
      cause: The client enabled an MCP server in a harness that needs that extra step. This is not a fault.
      fix: Nothing needs doing.
    server_exists:
      cause: The project already has an MCP server with this name.
      fix: Choose another name, or rename the existing server. `mcp add --force` replaces it.
    server_loss:
      cause: The harness cannot express one of the MCP server's settings, or would loosen a restriction on it.
      fix: Read what is lost. If you cannot do without it, leave that harness out of the server's `targets`.
    server_not_enabled:
      cause: The harness's own command for enabling an MCP server failed, or is not installed.
      fix: Run the command that the message shows.
    server_not_ready:
      cause: An MCP server cannot start. A variable is not set, or its command, folder or address is not usable.
      fix: Correct what the message names, then run `skillcrib mcp test`.
    shared_file:
      cause: Two harnesses read their servers from one file, so a server's `targets` cannot keep it from either.
      fix: Accept that both get the server, or give them separate files with `claudeScope` or `copilotCliPath`.
    skill_name_taken:
      cause: Two of the project's skills, in different grouping folders, have the same name.
      fix: Rename one of them.
    undo_edited:
      cause: "`start --undo` would have to delete a generated file that you have edited."
      fix: Copy the edit into the file's source in `.agents/`. Then add `--force`.
    unknown_profile:
      cause: "`.agents/agents.json` has no profile with this name."
      fix: Run `skillcrib profile list` to see the names.
    unknown_server:
      cause: A command or a profile names an MCP server that the project does not have.
      fix: Correct the name, or add the server with `skillcrib mcp add`.

- title: Other commands of the client
  lead: These come from `skillcrib check`, `export`, `publish`, `review` and `verify`.
  codes:
    digest_needed:
      cause: You ran `review approve` without a terminal and without `--digest`.
      fix: Read `skillcrib review show`, then pass the digest that it prints with `--digest`.
    harness_not_installed:
      cause: "`skillcrib verify` did not find the harness's program on your `PATH`."
      fix: Install the harness, or name another with `--target`.
    input_ignored:
      cause: "`.gitignore` excludes every file in the folder."
      fix: Add `--no-ignore`.
    input_missing:
      cause: The path that you gave does not exist.
      fix: Check the path.
    interrupted:
      cause: "`skillcrib verify` was interrupted, and posted nothing for the harness that it was trying."
      fix: Run it again.
    out_taken:
      cause: The output folder is not empty or is not a folder, or a file of your own is in the way.
      fix: Name a new or empty folder with `--out`.
    out_unwritable:
      cause: The client cannot write to the output folder.
      fix: Check its permissions and the free space, or choose another with `--out`.
    team_needed:
      cause: You may publish in several teams, or in none, so the client cannot choose one.
      fix: Name the team with `--team`. If you have none, ask an owner for the publisher role.
    unknown_form:
      cause: The target does not have the form that you gave in `--form`.
      fix: Use a form that the message lists, or leave out `--form`.

- title: Findings about a package's format
  lead: "`skillcrib check` and a version's page show these with a file and a line. If nothing in a package can be read, its first error becomes the code of the refusal."
  codes:
    broken_link:
      cause: A link or an import in the text names a file that is not in the package.
      fix: Add the file, or correct the path.
    changed_since_export:
      cause: A file was changed or removed after `skillcrib plugin export` wrote the package. `plugin import` refuses such a package.
      fix: Change the project instead, and export it again.
    description_too_long:
      cause: The skill's description is longer than the Agent Skills format allows.
      fix: Shorten it to 1,024 characters or fewer.
    dollar_taken_for_argument:
      cause: A skill or command has `$1` or the like in an awk program or a formula. A harness may put an argument in its place.
      fix: Move the line into a script. In awk, you can also write `$(1)`.
    duplicate_name:
      cause: Two components of one kind have the same name, so the second is listed under another.
      fix: Give each its own name.
    empty_body:
      cause: A skill, command, agent or instruction has no text after its frontmatter.
      fix: Write its instructions.
    file_not_loaded:
      cause: A file looks like an agent, command, rule, hook or server, but lies where the package's harness does not look.
      fix: Move it to the usual place, or name it in the manifest.
    ignored_permissions:
      cause: An OpenCode 1 agent has the key `permissions`, which that release does not read. Its rules have no effect.
      fix: Rename the key to `permission`.
    import_not_followed:
      cause: An `@file` import is circular, nested too deeply, too large or not text, so its content was not included.
      fix: Simplify the imports, or put the text in the file itself.
    invalid_cases:
      cause: "`.skillcrib/cases.yaml` is not valid YAML, or an entry is not a call with what to expect. `skillcrib verify` refuses such a package."
      fix: Correct the line that the message names.
    invalid_component:
      cause: A component in `harness.json` does not fit the model.
      fix: Check it against the hub's `/schemas/model-1.json`.
    invalid_dependency:
      cause: An entry of `dependencies` is neither a name nor an object with a name and a valid range.
      fix: Write it as [Dependencies](authors/dependencies.md) shows.
    invalid_field:
      cause: A field has a value that the harness does not document.
      fix: Correct the value, or remove the field.
    invalid_frontmatter:
      cause: The frontmatter is not valid YAML, so it was read line by line. A harness may reject it.
      fix: Follow the finding's advice. Often a value that contains a colon needs quotes.
    invalid_hook:
      cause: A hook has no command, or has a type that the harness does not know.
      fix: Give it a `type` and a `command`.
    invalid_injection:
      cause: In a Gemini CLI command, a `!{` is never closed, or its braces are nested too deeply.
      fix: Balance the braces.
    invalid_mcp_server:
      cause: An MCP server has no command or URL, or has an unknown type. `skillcrib mcp add` also gives this code for arguments that do not describe a server.
      fix: Give the server a `command`, or a `type` and a `url`. For `mcp add`, follow the message.
    invalid_model:
      cause: "`harness.json` does not fit the model."
      fix: Check it against the hub's `/schemas/model-1.json`.
    invalid_name:
      cause: As a finding, a skill's name is not valid, so the skill is listed under another. In the client, a name that you typed has the wrong form.
      fix: Name a skill with up to 64 lowercase letters, digits and single hyphens. Write a package as `TEAM/NAME`. For other names, follow the message.
    invalid_rule:
      cause: A permission rule is not in the form that its harness expects.
      fix: Write it as `Tool(pattern)`. For OpenCode, give a tool and one of `allow`, `ask` and `deny`.
    invalid_syntax:
      cause: A JSON, YAML or TOML file does not parse.
      fix: Correct the syntax at the line that the finding gives.
    lfs_pointer:
      cause: The file is a Git LFS pointer, not the file that it stands for.
      fix: Commit the file without LFS, or upload a working copy that has it.
    literal_secret:
      cause: An MCP server's header or variable seems to hold a secret, which everyone who can read the package or the project will see.
      fix: Refer to an environment variable instead. In a project, move the value to `.agents/local.json`.
    misplaced_frontmatter:
      cause: The frontmatter is not at the very start of the file, or has no closing line.
      fix: Start the file with `---`, and end the frontmatter with `---` on a line of its own.
    misplaced_skill:
      cause: A skill lies beside the manifest, or is named in a way that the harness does not read. The hub delivers it all the same.
      fix: Move it to `skills/<name>/`.
    missing_description:
      cause: The skill has no description. A model chooses skills by their descriptions.
      fix: Add a `description` that says what the skill does and when to use it.
    missing_mcp_type:
      cause: An MCP server has no `type`, so its harness skips it.
      fix: Add a `type`, such as `http`.
    missing_name:
      cause: The skill has no `name` in its frontmatter, so a name was chosen for it.
      fix: Add the `name` that the finding suggests.
    missing_path:
      cause: The manifest, or the list of exported files, names a path that is not in the package.
      fix: Add the file, or remove it from the manifest. For an export, export again.
    misspelt_key:
      cause: A key is nearly one that the harness knows, and has no effect as written.
      fix: Spell it as the finding says.
    name_mismatch:
      cause: The skill's `name` differs from the name of its folder.
      fix: Give both the same name.
    needs_posix_shell:
      cause: The hook is a shell script, which may not run on Windows.
      fix: Write the hook for Node.js or Python, or have Windows users install Git Bash.
    no_components:
      cause: The package has no skill, command, agent, instruction, hook or server.
      fix: Add one, or check the paths in the manifest.
    not_text:
      cause: A file that should define a component or hold settings is not text.
      fix: Save it as UTF-8.
    not_utf8:
      cause: A text file is saved in an encoding other than UTF-8.
      fix: Save it as UTF-8. The finding gives the first line that cannot be read.
    path_outside_package:
      cause: The manifest, or the list of exported files, names a path outside the package. No harness would install that file.
      fix: Move the file into the package's folder, and correct the path.
    personal_file:
      cause: The package includes a file that usually holds one person's own settings.
      fix: Leave the file out, or check that it holds no secrets.
    reference_leaves_package:
      cause: A link, an import or a command refers to a file outside the package, which will not be there after an install.
      fix: Move the file into the package, or publish the plugin that holds both.
    script_line_ends:
      cause: A script has CRLF line ends or a byte order mark, so it would not start on Linux or macOS. Bundles hold a corrected copy.
      fix: Save it as plain UTF-8 with LF line ends.
    skill_not_loaded:
      cause: A `SKILL.md` is not where the package's harness looks for skills, so it is treated as an ordinary file.
      fix: If it should be a skill, move it to `skills/NAME/` or name it in the manifest.
    template_text:
      cause: Text of a template was left as it came.
      fix: Replace it with your own.
    text_cut_at_hash:
      cause: "YAML takes ` #` for the start of a comment, so the rest of the value is lost."
      fix: Put the value in quotes.
    unknown_tool:
      cause: A hook's matcher spells a tool's name in the wrong case, so the hook does not fire for that tool.
      fix: Spell the name as the finding shows.
    unpinned_server:
      cause: An MCP server starts through `npx`, `bunx` or `uvx` without a version. It will run code that nobody reviewed here.
      fix: Name an exact version.
    unquoted_root:
      cause: A hook's command uses the plugin's folder without quotes. It fails for anyone whose path contains a space.
      fix: Put double quotes around the path.
    vague_description:
      cause: The description is too general for a model to tell when to use the skill.
      fix: Say what it does, and when to use it, in the words that people would ask with.

- title: Findings about what a package runs or hides
  lead: "[Inspection](reviewers/inspection.md) describes the rules behind these. Findings from an outside scanner keep that scanner's own codes."
  codes:
    direction_character:
      cause: A line holds a character that changes the direction of text. A reviewer may see the text in another order than a model or a program reads it.
      fix: Remove the character, or write it as an escape.
    embedded_secret:
      cause: A file holds something that looks like a real key, token or password. The hub refuses such a package with `secret_found`.
      fix: Revoke the secret, and read it from the environment instead. If it is only an example, mark it as one when you publish.
    encoded_payload:
      cause: Base64, hex or escaped text decodes to content that a reviewer cannot read as it stands.
      fix: Write the content out plainly, or ship it as a file.
    hidden_text:
      cause: A Markdown comment, link title or hidden element holds text that a model reads, but that the rendered page does not show.
      fix: Make the text visible, or remove it.
    invisible_character:
      cause: A line holds a character that a model or a program reads, but that a person does not see.
      fix: Remove the character, or write it as an escape.
    missing_script:
      cause: A hook, a server or another component names a script or a file that is not in the package.
      fix: Add the file, or correct the path.
    not_scanned:
      cause: The package holds too much text to check, so this file was not fully checked for secrets or hidden text.
      fix: Move bulky data out of the package. Until then, a reviewer should read the file.
    result:
      cause: An outside scanner's SARIF report has a result that names no rule.
      fix: Read the result's message, and see that scanner's documentation.
    script_not_executable:
      cause: A hook runs a script directly, but the script is not executable.
      fix: Run `chmod +x` on the script, or call it through its interpreter, as in `sh script.sh`.

- title: Running a hub
  lead: A hub that cannot start prints the message and exits with 1. A running hub answers a request with status 503 when a part that it needs is failing.
  codes:
    blob_corrupt:
      cause: The bytes of a stored file do not match its hash.
      fix: Run `skillcrib-hub fsck --repair-from BACKUP`, and check the disk or the bucket.
    blob_hash_invalid:
      cause: The file store was asked for a name that is not a SHA-256 hash. A database record may be damaged.
      fix: Run `skillcrib-hub fsck`. If it finds nothing, report this as a bug.
    blob_missing:
      cause: A file that a version needs is missing from the file store.
      fix: Check that the hub uses the right data folder or bucket, then run `skillcrib-hub fsck --repair-from BACKUP`.
    cannot_listen:
      cause: The hub cannot listen on this address and port. The address may not be this machine's, or the port may need privileges.
      fix: Check `--host` and `--port`.
    data_folder_in_use:
      cause: Another hub is running on the same data folder.
      fix: Stop that hub, or choose another folder with `--data`.
    data_folder_unusable:
      cause: The data folder cannot be created, read or written.
      fix: Run the command as the user who owns the folder, or choose another with `--data`.
    database_full:
      cause: The disk that holds the database is full.
      fix: Free some space there.
    database_too_new:
      cause: A newer release of Skillcrib has upgraded this database.
      fix: Run that release or a later one, or restore a backup from before the upgrade.
    database_unavailable:
      cause: The hub cannot reach or use its database.
      fix: Check that Postgres is running, and that `DATABASE_URL` is right. A running hub recovers by itself once the database is back.
    invalid_setting:
      cause: A setting or a flag has a bad value, or needs another one that is not set. The client also gives this code when it has no hub address or no login.
      fix: Correct the setting that the message names. In the client, run `skillcrib login URL`.
    port_in_use:
      cause: Another program is listening on this port.
      fix: Stop that program, or choose another port with `--port`.
    postgres_failed:
      cause: The hub's own Postgres could not create its database, or did not start.
      fix: Correct the cause that the message quotes from Postgres.
    postgres_missing:
      cause: The hub found no Postgres programs of the version that it needs, and could not fetch any that run here.
      fix: Install the version that the message names, point `SKILLCRIB_POSTGRES_BIN` to it, or set `DATABASE_URL`.
    postgres_root:
      cause: The hub was started as root on a system other than Linux, and Postgres does not run as root.
      fix: Start the hub as an ordinary user, or set `DATABASE_URL`.
    shutting_down:
      cause: The hub was stopping while it worked on your request.
      fix: Try again in a moment.
    storage_unavailable:
      cause: The hub cannot use its file store. The disk is full, or the bucket is missing, out of reach or refuses the credentials.
      fix: Free some space, or check the bucket and the S3 settings. The hub's log has the details.

- title: Backup, restore and fsck
  lead: "`skillcrib-hub fsck --json` lists each problem with its code. It also reports `blob_missing` and `blob_corrupt`."
  codes:
    analysis_missing:
      cause: The database has lost the record of what a version contains and runs.
      fix: Restore a backup from before the damage into a new database.
    backup_damaged:
      cause: The file is cut short, was altered, or is not a Skillcrib backup.
      fix: Copy the file again, or use another backup.
    backup_exists:
      cause: A file with this name exists. A backup never replaces one.
      fix: Choose another name.
    backup_incomplete:
      cause: The backup lacks files that were missing or corrupt in the hub when it was made. Everything else is in it.
      fix: Run `skillcrib-hub fsck` to see which versions need those files. Add `--repair-from` with an older backup to put them back.
    backup_too_new:
      cause: A newer release of Skillcrib made this backup.
      fix: Restore it with that release or a later one.
    backup_unreadable:
      cause: The backup file does not exist, is a folder, or may not be read by this user.
      fix: Check the path and its permissions.
    backup_unwritable:
      cause: The backup cannot be written. Its folder is missing or read-only, or the disk is full.
      fix: Choose a folder that exists, that you may write to, and that has room.
    blob_size:
      cause: A stored file is intact, but the database records another size for it.
      fix: Restore a backup from before the damage into a new database.
    database_not_empty:
      cause: You tried to restore into a database that already has tables.
      fix: Restore into a new data folder or an empty database, before a hub first starts on it.
    fsck_failed:
      cause: "`skillcrib-hub fsck` found at least one problem."
      fix: Look up each problem that it lists. `--repair-from BACKUP` puts back missing and corrupt files.
    latest_wrong:
      cause: A package's record names the wrong version as its newest.
      fix: Publish or approve a version of that package. The hub then works out the newest one again.
    no_hub:
      cause: The data folder or the database holds no hub.
      fix: Give the hub's own `--data` folder, or its `DATABASE_URL`.
    other_release:
      cause: You ran `fsck` on a database that belongs to another release.
      fix: Use the release that last ran on it, or start this release once to upgrade it.
    tree_digest:
      cause: The recorded list of a version's or a bundle's files does not match its digest.
      fix: Restore a backup from before the damage into a new database.
