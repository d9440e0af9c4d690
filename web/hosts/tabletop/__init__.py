"""What the Foundry VTT and Owlbear Rodeo adapters share."""
