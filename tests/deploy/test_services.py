"""The fixtures that the other service tests rely on."""

import boto3
import pytest
import requests
from botocore.exceptions import ClientError, EndpointConnectionError

from tests.services.seaweed import s3_client
from tests.services.server import program

pytestmark = pytest.mark.services


def test_mlflow_keeps_artifacts_in_s3(mlflow_server, s3):
    url = f"{mlflow_server.uri}/api/2.0/mlflow-artifacts/artifacts/kept.txt"
    requests.put(url, data=b"kept").raise_for_status()
    stored = s3.client.get_object(Bucket=mlflow_server.bucket, Key="kept.txt")
    assert stored["Body"].read() == b"kept"


def test_s3_keeps_its_objects_over_an_outage(s3):
    bucket = s3.new_bucket()
    body = bytes(range(256)) * 4096
    boto3.client("s3").put_object(Bucket=bucket, Key="kept", Body=body)
    s3.stop()
    try:
        with pytest.raises(EndpointConnectionError):
            s3.client.list_buckets()
    finally:
        s3.start()
    assert s3.client.get_object(Bucket=bucket, Key="kept")["Body"].read() == body


def test_s3_refuses_other_credentials(s3):
    client = s3_client(s3.endpoint, "other", "other")
    with pytest.raises(ClientError, match="InvalidAccessKeyId"):
        client.list_objects_v2(Bucket=s3.new_bucket())


def test_a_missing_program_fails_and_names_the_way_out():
    with pytest.raises(pytest.fail.Exception, match=r"run \.ci/install-services"):
        program("absent")
