-- The request that wrk repeats.
wrk.method = "POST"
wrk.body = '{"a":4,"b":6}'
wrk.headers["Content-Type"] = "application/json"
