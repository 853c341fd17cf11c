plumb_layer(triage USES plumb_harness)
