plumb_layer(campaign USES plumb_reports)
