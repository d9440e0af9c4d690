"""The party, stock foes and fights of a campaign."""
