plumb_layer(reports USES plumb_triage)
