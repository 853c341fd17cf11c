plumb_layer(generators USES plumb_edits)
