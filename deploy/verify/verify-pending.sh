#!/usr/bin/env bash
# Verifies each version that waits for review and has no report from this job yet, and posts what happened.
# The package runs in a container that has no network and no token. See docs/reviewers/verify-in-ci.md.
set -euo pipefail

api() {
  local path=$1
  shift
  # The token is not an argument, which other users of the machine could read.
  curl --silent --show-error --fail-with-body --header @<(echo "Authorization: Bearer $SKILLCRIB_TOKEN") \
    "$@" "${SKILLCRIB_URL%/}/api/v1/$path"
}

pending() {
  local cursor="" page
  while :; do
    page=$(api "reviews${cursor:+?cursor=$cursor}") || return
    jq -r '.items[] | "\(.team)/\(.name)@\(.version)"' <<<"$page"
    cursor=$(jq -r '.nextCursor // "" | @uri' <<<"$page")
    [[ $cursor ]] || return 0
  done
}

verify() {
  local spec=$1 version="packages/${1/@//versions/}" reported result reports report
  reported=$(api "$version/evidence" | jq --arg me "$me" 'any(.items[]; .current and .reportedBy.id == $me)') || return
  [[ $reported == false ]] || return 0
  api "$version/bundles/source.zip" --output "$zip" || return
  # Exit code 1 is a result: something failed, and the report says what.
  result=$(docker run --rm --network none --cap-drop ALL --security-opt no-new-privileges \
    --memory 2g --pids-limit 512 --volume "$zip:/package.zip:ro" "${VERIFY_IMAGE:-skillcrib-verify}" \
    verify /package.zip --as "$spec" --yes --json) || (($? == 1)) || return
  reports=$(jq -c '.results[] | select(.release)
    | {target, release, bundleDigest, loaded: (.status == "loaded"), detail, checks}' <<<"$result") || return
  while read -r report; do
    [[ -z $report ]] || api "$version/evidence" --json @- <<<"$report" >/dev/null || return
  done <<<"$reports"
  jq -r --arg spec "$spec" '.results[] | "\($spec) in \(.target): \(.status)"' <<<"$result"
}

zip=$(mktemp)
trap 'rm -f "$zip"' EXIT
chmod 644 "$zip"

me=$(api me | jq -r .id)
specs=$(pending)
status=0
for spec in $specs; do
  verify "$spec" || { echo "Could not verify $spec." >&2; status=1; }
done
exit $status
