plumb_layer(edits USES plumb_oracles)
