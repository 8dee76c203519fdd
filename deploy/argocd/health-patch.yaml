# Shows each diagnosis's summary under its pod:
#   kubectl -n argocd patch configmap argocd-cm --patch-file deploy/argocd/health-patch.yaml
data:
  resource.customizations.health.poddiagnosis.dev_PodDiagnosis: |
    -- Argo CD loads neither `string` nor `math` for this script.
    local status = obj.status
    if type(status) ~= "table" or status.state == nil then
      return { status = "Unknown", message = "The diagnosis has no state." }
    end

    local message = tostring(status.cause or "Unknown")
    if status.summary ~= nil then
      message = message .. ": " .. tostring(status.summary)
    end
    if status.state ~= "Active" then
      return { status = "Healthy", message = tostring(status.state) .. ". " .. message }
    end
    if status.severity == "Warning" then
      return { status = "Degraded", message = message }
    end
    return { status = "Healthy", message = message }
